title: Reading a step function
skills: [2.2-cdf-read]
difficulty: 1
parameters: |
  vs = sorted(sample(range(0, 9), 4))
  total = choice([10, 20])
  w = split(total, 4)
  Fs = [c/total for c in cumsum(w)]
  i = randint(1, 2)
  j = randint(1, 2)
  lo = randint(0, 1)
  hi = lo + randint(1, 2)
model: |
  X ~ Discrete(vs, w)
statement: |
  The number of days $X$ that a repair takes has distribution function

  $$F(x) = \begin{cases} 0 & x < {@ vs[0] @}, \\ {@ Fs[0] @} & {@ vs[0] @} \le x < {@ vs[1] @}, \\ {@ Fs[1] @} & {@ vs[1] @} \le x < {@ vs[2] @}, \\ {@ Fs[2] @} & {@ vs[2] @} \le x < {@ vs[3] @}, \\ 1 & x \ge {@ vs[3] @}. \end{cases}$$
parts:
  - name: above
    type: probability
    prompt: Find $P(X > {@ vs[i] @})$.
    answer: 1 - Fs[i]
    check:
      - P(X > vs[i])
      - sum(w[i + 1:])/total
    hint: This is the complement of $X \le {@ vs[i] @}$.
    mistakes:
      - answer: 1 - Fs[i - 1]
        feedback: That is $P(X \ge {@ vs[i] @})$. Check which piece of $F$ holds at {@ vs[i] @} itself.
  - name: exactly
    type: probability
    prompt: Find $P(X = {@ vs[j] @})$.
    answer: Fs[j] - Fs[j - 1]
    check: P(X == vs[j])
    hint: How far does $F$ jump there?
    mistakes:
      - answer: Fs[j]
        feedback: That is $P(X \le {@ vs[j] @})$. Take away the probability of the smaller values.
  - name: between
    type: probability
    prompt: Find $P({@ vs[lo] @} < X \le {@ vs[hi] @})$.
    answer: Fs[hi] - Fs[lo]
    check: P(vs[lo] < X <= vs[hi])
    hint: Take the event $X \le {@ vs[lo] @}$ away from the event $X \le {@ vs[hi] @}$.
    mistakes:
      - answer: Fs[hi] - Fs[lo] + w[lo]/total
        feedback: You have included $X = {@ vs[lo] @}$, but that inequality is strict.
  - name: below
    type: probability
    prompt: Find $P(X < {@ vs[3] @})$.
    answer: Fs[2]
    check: P(X < vs[3])
    hint: A strict inequality needs the height of $F$ just before the point.
    mistakes:
      - answer: 1
        feedback: That is $F({@ vs[3] @})$, which includes the mass at {@ vs[3] @}. Use the limit from the left.
solution: |
  {@ plot_cdf(Discrete(vs, w)) @}

  Write $F(x-)$ for the limit from the left, which is $P(X < x)$.

  **(a)** $1 - F({@ vs[i] @}) = 1 - {@ Fs[i] @} = {@ above @}$.

  **(b)** The probability of a point is the jump there:

  $$F({@ vs[j] @}) - F({@ vs[j] @}-) = {@ Fs[j] @} - {@ Fs[j - 1] @} = {@ exactly @}.$$

  **(c)** $F({@ vs[hi] @}) - F({@ vs[lo] @}) = {@ Fs[hi] @} - {@ Fs[lo] @} = {@ between @}$.

  **(d)** The mass at {@ vs[3] @} is left out, so we need $F({@ vs[3] @}-) = {@ below @}$.
