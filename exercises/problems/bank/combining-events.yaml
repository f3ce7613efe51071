title: Combining two events
skills: [1.2-events]
difficulty: 1
parameters: |
  story, n = choice([("An eight-sided die is rolled", 8), ("A ten-sided die is rolled", 10),
    ("A spinner with nine sectors is spun", 9)])
  order = shuffle(range(1, n + 1))
  i, j, k, spare = split(n, 4)
  Omega = set(order)
  left = set(order[:i])
  middle = set(order[i:i + j])
  right = set(order[i + j:i + j + k])
  outside = set(order[i + j + k:])
  A = left | middle
  B = middle | right
  flip = choice([true, false])
  X, Y = ("B", "A") if flip else ("A", "B")
statement: |
  {@ story @}, so $\Omega = \{1, 2, \dots, {@ n @}\}$. Two events are

  $$\begin{aligned} A &= {@ A @}, \\ B &= {@ B @}. \end{aligned}$$
parts:
  - name: both
    type: set
    prompt: List $A \cap B$.
    answer: middle
    check: set([w for w in Omega if w in A and w in B])
    hint: Keep the outcomes that appear in both lists.
    mistakes:
      - answer: A | B
        feedback: That is the union. The intersection needs both events to happen.
  - name: difference
    type: set
    prompt: List ${@ X @} \setminus {@ Y @}$.
    answer: right if flip else left
    check: B - A if flip else A - B
    hint: Start from the event written first.
    mistakes:
      - answer: left if flip else right
        feedback: That is ${@ Y @} \setminus {@ X @}$. Start from ${@ X @}$ and remove what is in ${@ Y @}$.
  - name: symmetric
    type: set
    prompt: List the symmetric difference $A \mathbin{\Delta} B$.
    answer: left | right
    follow_through:
      - (A | B) - both
      - difference | (left if flip else right)
    check: set([w for w in Omega if count([w in A, w in B]) == 1])
    hint: It happens when exactly one of the two events does.
    mistakes:
      - answer: A | B
        feedback: That is the union. The symmetric difference leaves out the outcomes that are in both.
  - name: neither
    type: set
    prompt: List $(A \cup B)^c$.
    answer: outside
    follow_through: Omega - (symmetric | both)
    check: (Omega - A) & (Omega - B)
    hint: List the union first, then take what is left of $\Omega$.
    mistakes:
      - answer: Omega - middle
        feedback: That is $A^c \cup B^c$. An outcome outside the union must be outside both events.
      - answer: A | B
        feedback: That is the union itself. Now take its complement in $\Omega$.
solution: |
  Sort each outcome into one of the four regions of a Venn diagram.

  {@ table([[middle, left], [right, outside]], columns=["in $B$", "not in $B$"], rows=["in $A$", "not in $A$"]) @}

  **(a)** In both: $A \cap B = {@ both @}$.

  **(b)** In ${@ X @}$ but not in ${@ Y @}$: ${@ X @} \setminus {@ Y @} = {@ difference @}$.

  **(c)** In exactly one: $A \mathbin{\Delta} B = {@ symmetric @}$.

  **(d)** In neither: $(A \cup B)^c = {@ neither @}$.
