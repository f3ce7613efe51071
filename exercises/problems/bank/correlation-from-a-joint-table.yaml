title: Correlation from a joint table
skills: [2.3-correlation, 2.3-joint-table]
difficulty: 3
parameters: |
  # 0: correlated; 1: uncorrelated but dependent; 2: independent
  kind = choice([0, 0, 0, 0, 1, 1, 2])
  xs = [-1, 0, 1]
  ys = choice([[0, 1, 2], [1, 2, 3], [0, 1, 3]])
  total = choice([16, 20, 24]) if kind == 2 else choice([12, 16, 20])
  loose = shuffle(split(total, 7) + [0, 0])
  side = randint(3, total/2 - 2)
  outer = shuffle(split(side, 2) + [0])
  u = split(4, 3)
  v = split(total/4, 3)
  counts = [
    [loose[:3], loose[3:6], loose[6:]],
    [outer, split(total - 2*side, 3), outer],
    [[i*j for j in v] for i in u]][kind]
  across = [sum(line) for line in counts]
  down = [sum(line) for line in transpose(counts)]
  pairs = product(range(3), range(3))
  moment(values, masses, k) = sum([value^k*mass for value, mass in zip(values, masses)])
  spread(values, masses) = moment(values, masses, 2) - moment(values, masses, 1)^2
  mX = moment(xs, across, 1)/total
  mY = moment(ys, down, 1)/total
  mixed = sum([xs[i]*ys[j]*counts[i][j] for i, j in pairs])/total
  require(len(set(across)) > 1 and len(set(down)) > 1 and across != down)
  require(kind > 0 or (mX*mY != 0 and mixed != 0 and abs(mixed - mX*mY) > 1/20))
  failing = [(i, j) for i, j in pairs if counts[i][j]*total != across[i]*down[j]]
  fi, fj = choice([(i, j) for i, j in pairs if counts[i][j] == 0]) if kind < 2 else (0, 0)
  # The covariance again, from pairs of independent copies
  paired(g) = sum([counts[p[0]][p[1]]*counts[q[0]][q[1]]*g(xs[p[0]] - xs[q[0]], ys[p[1]] - ys[q[1]]) for p, q in combinations(pairs, 2)])/total^2
  both(dx, dy) = dx*dy
  only_x(dx, dy) = dx^2
  only_y(dx, dy) = dy^2
model: |
  X, Y ~ Joint(xs, ys, counts)
statement: |
  On a given day, $X$ records whether a share's price falls ($-1$), holds ($0$) or rises ($1$), and
  $Y$ is the number of news stories about the company. The table gives $P(X = x, Y = y)$.

  {@ table([frac([c/total for c in line]) for line in counts], columns=ys, rows=xs, corner="$x \backslash y$") @}
parts:
  - name: fX
    type: table
    skills: [2.3-joint-table]
    cells: probability
    prompt: Give the marginal mass function of $X$.
    corner: $x$
    columns: xs
    rows: |
      ["$f_X(x)$"]
    answer: |
      [c/total for c in across]
    check: |
      [P(X == x) for x in xs]
    follow_if: min(fX) > 0
    hint: Add along each row.
    mistakes:
      - answer: |
          [c/total for c in down]
        feedback: Those are the column totals, which belong to $Y$.
  - name: fY
    type: table
    skills: [2.3-joint-table]
    cells: probability
    prompt: Give the marginal mass function of $Y$.
    corner: $y$
    columns: ys
    rows: |
      ["$f_Y(y)$"]
    answer: |
      [c/total for c in down]
    check: |
      [P(Y == y) for y in ys]
    follow_if: min(fY) > 0
    hint: Add down each column.
    mistakes:
      - answer: |
          [c/total for c in across]
        feedback: Those are the row totals, which belong to $X$.
  - name: variances
    type: table
    skills: [2.3-correlation]
    points: 2
    prompt: Find the two variances.
    columns: |
      ["$\Var X$", "$\Var Y$"]
    answer: |
      [spread(xs, fX), spread(ys, fY)]
    check:
      - |
        [Var(X), Var(Y)]
      - |
        [paired(only_x), paired(only_y)]
    follow_if: min(variances) > 0
    hint: Use each marginal to find the mean and the mean square.
    mistakes:
      - answer: |
          [moment(xs, fX, 2), moment(ys, fY, 2)]
        feedback: Those are the second moments. Subtract the square of each mean.
  - name: covariance
    type: number
    skills: [2.3-correlation]
    points: 2
    prompt: Find $\Cov(X, Y)$.
    answer: mixed - moment(xs, fX, 1)*moment(ys, fY, 1)
    check:
      - Cov(X, Y)
      - paired(both)
    follow_if: covariance != 0 or kind > 0
    hint: $E[XY]$ comes from the joint table, and the two means from the marginals.
    mistakes:
      - answer: mixed
        when: mX != 0
        feedback: That is $E[XY]$. Subtract the product of the means.
      - answer: 0
        when: kind == 0
        feedback: You may have used $E[X]E[Y]$ for $E[XY]$. Find $E[XY]$ cell by cell.
  - name: rho
    type: number
    skills: [2.3-correlation]
    prompt: Find the correlation $\rho(X, Y)$.
    answer: covariance/sqrt(variances[0]*variances[1])
    check:
      - Corr(X, Y)
      - paired(both)/sqrt(paired(only_x)*paired(only_y))
    hint: Divide the covariance by both standard deviations.
    mistakes:
      - answer: covariance/(variances[0]*variances[1])
        when: kind == 0
        feedback: The denominator is the square root of the product of the variances.
  - name: verdict
    type: choice
    skills: [2.3-correlation]
    prompt: Which conclusion is right, with a valid reason?
    shuffle: false
    hint: Independence is a statement about every cell of the table.
    options:
      - text: Independent, since every cell is the product of its marginals.
        correct: kind == 2
        check: len(failing) == 0
        feedback: Test the cells one by one. Any zero is a good place to start.
      - text: Independent, since zero correlation always implies independence.
        feedback: Independence implies zero correlation, but uncorrelated variables can be dependent.
      - text: Dependent, since some cell is not the product of its marginals.
        correct: kind < 2
        check: len(failing) > 0
        feedback: Multiply the marginals for each cell, and compare.
      - text: Dependent, since the two marginals are different.
        feedback: Independent variables need not have the same distribution.
solution: |
  **(a), (b)** Add along the rows for $X$ and down the columns for $Y$.

  {@ table([frac([c/total for c in line] + [sum(line)/total]) for line in counts] + [frac(fY + [1])], columns=ys + ["$f_X$"], rows=xs + ["$f_Y$"], corner="$x \backslash y$") @}

  **(c)** The means are $E[X] = {@ frac(mX) @}$ and $E[Y] = {@ frac(mY) @}$. Subtract the square of each from the mean square:

  $$\begin{aligned} \Var X &= {@ frac(moment(xs, fX, 2)) @} - {@ frac(mX) @}^2 = {@ frac(variances[0]) @}, \\ \Var Y &= {@ frac(moment(ys, fY, 2)) @} - {@ frac(mY) @}^2 = {@ frac(variances[1]) @}. \end{aligned}$$

  **(d)** Adding $xy\,f(x, y)$ along the rows $x = -1$ and $x = 1$,

  $$E[XY] = -{@ frac(moment(ys, counts[0], 1)/total) @} + {@ frac(moment(ys, counts[2], 1)/total) @} = {@ frac(mixed) @},$$

  $$\Cov(X, Y) = {@ frac(mixed) @} - {@ frac(mX) @} \times {@ frac(mY) @} = {@ frac(covariance) @}.$$

  **(e)** Divide by the standard deviations:

  $$\rho = \frac{{@ frac(covariance) @}}{\sqrt{{@ frac(variances[0]) @} \times {@ frac(variances[1]) @}}} {@ "\approx" if kind == 0 else "=" @} {@ sigfig(rho, 3) if kind == 0 else 0 @}.$$

  **(f)** {@ "All nine cells equal their row total times their column total, so $X$ and $Y$ are independent. Zero correlation alone would not have shown this." if kind == 2 else "The cell $(" + tex(xs[fi]) + ", " + tex(ys[fj]) + ")$ is 0, though neither of its marginals is. So $X$ and $Y$ are dependent" + (", even though they are uncorrelated." if kind == 1 else ", as the non-zero correlation also shows.") @}
