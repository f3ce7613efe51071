title: Testing a table for independence
skills: [2.3-indep]
difficulty: 1
parameters: |
  xs = [0, 1]
  ys = [1, 2, 3]
  rows_total, columns_total = choice([(3, 6), (3, 7), (3, 8), (4, 5), (4, 6)])
  u = split(rows_total, 2)
  v = split(columns_total, 3)
  total = rows_total*columns_total
  good, up, down = shuffle(range(3))
  nudge = [1 if j == up else -1 if j == down else 0 for j in range(3)]
  counts = [[u[0]*v[j] + nudge[j] for j in range(3)], [u[1]*v[j] - nudge[j] for j in range(3)]]
  row = randint(0, 1)
  cell(a, b) = sum([counts[i][j]*(a == xs[i] and b == ys[j]) for i, j in product(range(2), range(3))])/total
  fX(a) = sum([sum(counts[i])*(a == xs[i]) for i in range(2)])/total
  fY(b) = sum([(counts[0][j] + counts[1][j])*(b == ys[j]) for j in range(3)])/total
model: |
  X, Y ~ Joint(xs, ys, counts)
statement: |
  For a booking at a hotel, $X$ is 1 if it includes breakfast and 0 if not, and $Y$ is the number of
  nights. The table gives $P(X = x, Y = y)$.

  {@ table([frac([c/total for c in line]) for line in counts], columns=ys, rows=xs, corner="$x \backslash y$") @}
parts:
  - name: times
    type: probability
    prompt: Find the product $P(X = {@ row @})\,P(Y = {@ ys[good] @})$.
    answer: fX(row)*fY(ys[good])
    check:
      - P(X == row)*P(Y == ys[good])
      - u[row]*v[good]/total
    hint: Add along a row for $X$, and down a column for $Y$.
  - name: proof
    type: choice
    prompt: In general, what does it take to show that two discrete random variables are independent?
    hint: The definition says "for all $x$ and $y$".
    options:
      - text: Every cell of the table equals the product of its two marginals.
        correct: true
      - text: At least one cell equals the product of its two marginals.
        feedback: One cell can agree by coincidence. One cell can disprove independence, but cannot prove it.
      - text: No cell of the table is zero.
        feedback: A table with no zeros can still fail the product rule.
      - text: The two marginal distributions are the same.
        feedback: The marginals alone say nothing of how the variables go together. Think of $Y = X$.
  - name: witness
    type: example
    prompt: Show that these $X$ and $Y$ are not independent, by giving values $x$ and $y$ at which the product rule fails.
    hint: Compare each cell with its row total times its column total.
    values:
      - {name: x, label: $x$}
      - {name: y, label: $y$}
    conditions:
      - holds: fX(x) > 0 and fY(y) > 0
        feedback: Choose a value that $X$ can take and a value that $Y$ can take.
      - holds: cell(x, y) != fX(x)*fY(y)
        feedback: That cell does equal the product of its marginals. Try another.
    answer: (0, ys[up])
solution: |
  Add the marginals to the table.

  {@ table([frac([c/total for c in line] + [sum(line)/total]) for line in counts] + [frac([fY(b) for b in ys] + [1])], columns=ys + ["$f_X$"], rows=xs + ["$f_Y$"], corner="$x \backslash y$") @}

  **(a)** The product is ${@ frac(fX(row)) @} \times {@ frac(fY(ys[good])) @} = {@ frac(times) @}$, which equals the cell $({@ row @}, {@ ys[good] @})$.

  **(b)** That one agreement proves nothing. Independence needs the product rule in every cell.

  **(c)** One failure is enough to disprove it. At $(0, {@ ys[up] @})$ the cell is ${@ frac(cell(0, ys[up])) @}$, but

  $$f_X(0)\,f_Y({@ ys[up] @}) = {@ frac(fX(0)) @} \times {@ frac(fY(ys[up])) @} = {@ frac(fX(0)*fY(ys[up])) @}.$$

  Any cell outside the column $y = {@ ys[good] @}$ would do.
