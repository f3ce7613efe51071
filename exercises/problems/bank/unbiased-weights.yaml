title: Statistics and unbiased weights
skills: [3.2-unbiased]
difficulty: 1
parameters: |
  d = choice([5, 6, 8, 10, 12])
  w = split(d, 3)
  require(w[0] != w[1])
  k = randint(2, 5)
  j = randint(2, 6)
  mu = symbol(1, 9)
model: |
  xs ~ iid(Normal(mu, 1), 3)
statement: |
  $X_1$, $X_2$ and $X_3$ are independent measurements of an unknown length $\mu$. Each has mean $\mu$ and
  an unknown variance $\sigma^2$. Let

  $$T = X_1 + {@ k @}X_2 + {@ j @}X_3.$$
parts:
  - name: statistics
    type: select
    prompt: Which of these are statistics?
    pick: 5
    options:
      - text: $T$
        correct: true
        feedback: A statistic need not be a good estimator. It need only be computable from the data.
      - text: $\max(X_1, X_2, X_3)$
        correct: true
        feedback: This can be worked out from the data alone.
      - text: $(X_1 - X_2)^2$
        correct: true
        feedback: This can be worked out from the data alone, though its law depends on $\sigma^2$.
      - text: $X_1 + X_2 - 2\mu$
        feedback: It contains the unknown $\mu$, so it cannot be worked out from the data.
      - text: $\bar{X}/\sigma$
        feedback: It contains the unknown $\sigma$, so it cannot be worked out from the data.
      - text: $E[X_1]$
        feedback: This is the unknown parameter itself, not a function of the data.
    hint: Could you work it out, knowing only the three measurements?
  - name: ET
    type: expression
    prompt: Find $E[T]$ in terms of $\mu$.
    answer: (1 + k + j)*mu
    check: E(xs[0] + k*xs[1] + j*xs[2])
    hint: Expectation is linear.
  - name: c
    type: number
    prompt: Find the constant $c$ for which $cT$ is unbiased for $\mu$.
    answer: 1/subs(ET, mu, 1)
    check: mu/E(xs[0] + k*xs[1] + j*xs[2])
    hint: You need $E[cT] = \mu$ for every $\mu$.
    mistakes:
      - answer: 1/3
        feedback: Dividing by the number of measurements works only when their weights average 1.
  - name: last
    type: number
    prompt: >-
      Find the weight $w$ that makes
      ${@ frac(w[0]/d) @}X_1 - {@ frac(w[1]/d) @}X_2 + wX_3$ unbiased for $\mu$.
    answer: 1 - (w[0] - w[1])/d
    check: (mu - E(w[0]*xs[0]/d - w[1]*xs[1]/d))/E(xs[2])
    hint: Take the expectation, and set it equal to $\mu$.
    mistakes:
      - answer: w[2]/d
        feedback: The second weight is negative, and its sign carries into the expectation.
solution: |
  **(a)** A statistic is a function of the data alone. Anything whose formula needs $\mu$ or $\sigma$ is not one.

  **(b)** By linearity,

  $$E[T] = (1 + {@ k @} + {@ j @})\mu = {@ ET @}.$$

  **(c)** $E[cT] = {@ 1 + k + j @}c\mu$ equals $\mu$ for every $\mu$ when $c = {@ frac(c) @}$.

  **(d)** In the same way, the weights must add up to 1:

  $$w = 1 - {@ frac(w[0]/d) @} + {@ frac(w[1]/d) @} = {@ frac(last) @}.$$
