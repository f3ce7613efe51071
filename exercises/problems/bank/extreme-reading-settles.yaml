title: Where the most extreme reading settles
skills: [2.5-in-probability]
difficulty: 2
parameters: |
  a = randint(2, 9)
  L = choice([4, 6, 8, 10])
  b = a + L
  top = choice([true, false])
  risk = choice([0.1, 0.05, 0.02, 0.01, 0.001])
  edge = b if top else a
  epsilon = symbol(L/20, 3*L/4)
  n = symbol(1, 6, integer=true)
model: |
  B ~ Beta(n, 1) if top else Beta(1, n)    # the extreme of n uniform values
  M = a + L*B
statement: |
  A sensor gives independent readings $X_1, X_2, \dots$, each uniform on $[{@ a @}, {@ b @}]$. Let $M_n$ be the
  {@ "largest" if top else "smallest" @} of the first $n$ readings.
parts:
  - name: c
    type: number
    prompt: Find the constant $c$ to which $M_n$ converges in probability.
    answer: edge
    check: about(a + L*mean(Beta(10^6, 1) if top else Beta(1, 10^6)), 0.001)
    hint: Find where the limit of $P(M_n \le x)$ jumps from 0 to 1.
    mistakes:
      - answer: 0
        feedback: >-
          0 is a limit of the probabilities $P(M_n \le x)$. The constant $c$ is a value of the
          readings, the place where that limit jumps.
      - answer: 1
        feedback: >-
          1 is a limit of the probabilities $P(M_n \le x)$. The constant $c$ is a value of the
          readings, the place where that limit jumps.
      - answer: (a + b)/2
        feedback: That is where the average of the readings settles, not their extreme.
  - name: miss
    type: expression
    points: 2
    prompt: >-
      For that $c$, find $P(|M_n - c| > \epsilon)$ in terms of $n$ and $\epsilon$ (type `epsilon`),
      where $0 < \epsilon < {@ L @}$.
    answer: (1 - epsilon/L)^n
    does_not_follow: [c]
    check:
      - P(abs(M - c) > epsilon)
      - quad(pdf(Beta(1, n), u), u, epsilon/L, 1)
    follow_if: subs(miss, epsilon, L/2, n, 2) < subs(miss, epsilon, L/2, n, 1)
    hint: $M_n$ is far from $c$ exactly when every one of the $n$ readings is.
    mistakes:
      - answer: (epsilon/L)^n
        feedback: That is the chance that every reading is within $\epsilon$ of $c$.
      - answer: 1 - (1 - epsilon/L)^n
        feedback: That is the chance that $M_n$ is within $\epsilon$ of $c$. Yours tends to 1, not to 0.
  - name: least
    type: integer
    prompt: Find the least $n$ for which $P(|M_n - c| > {@ L/2 @})$ is below ${@ risk @}$.
    answer: ceil(log(1/risk)/log(2))
    follow_through: floor(root(subs(miss, epsilon, L/2) - risk, n, 0, 1000)) + 1
    check: min([m for m in range(1, 13) if subs(miss, epsilon, L/2, n, m) < risk])
    hint: Put $\epsilon = {@ L/2 @}$ into (b), and try whole numbers $n$.
    mistakes:
      - answer: floor(log(1/risk)/log(2))
        feedback: With that many readings the probability is still a little too large.
solution: |
  **(a)** More readings can only push $M_n$ {@ "up" if top else "down" @}, and it cannot pass {@ c @}. So we
  try $c = {@ c @}$, and (b) confirms it.

  **(b)** $|M_n - {@ c @}| > \epsilon$ says that all $n$ readings miss the stretch of length $\epsilon$ next to
  {@ c @}. By independence,

  $$P(|M_n - {@ c @}| > \epsilon) = \left(1 - \frac{\epsilon}{{@ L @}}\right)^n.$$

  The base is below 1, so this tends to 0. For $\epsilon \ge {@ L @}$ the probability is 0 already. Hence
  $M_n \to {@ c @}$ in probability.

  **(c)** With $\epsilon = {@ L/2 @}$ we need $(1/2)^n < {@ risk @}$, or $2^n > {@ 1/risk @}$. Since
  $2^{{@ least - 1 @}} = {@ 2^(least - 1) @}$ and $2^{{@ least @}} = {@ 2^least @}$, the least $n$ is {@ least @}.
