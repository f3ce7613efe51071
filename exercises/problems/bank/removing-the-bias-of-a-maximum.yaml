title: How far can the seeds reach?
skills: [3.2-unbiased]
difficulty: 2
parameters: |
  k = randint(1, 4)
  m = randint(4, 6)
  data = sample(range(3, 20), m)
  theta = symbol(1, 5)
  n = symbol(2, 8, integer=true)
  top = max(data)
  mean_of_max(size, t) = quad(1 - (u/t)^(k*size), u, 0, t)
model: |
  B ~ Beta(n, 1)    # the greatest of n uniform values
  M = theta*B^(1/k)
statement: |
  The distances $X_1, \dots, X_n$ at which seeds land from a plant are independent, with distribution function

  $$F(x) = {@ "x/\theta" if k == 1 else "(x/\theta)^" + tex(k) @}, \quad 0 \le x \le \theta.$$

  The maximum likelihood estimator of the reach $\theta$ is the largest distance, $M$.
parts:
  - name: EM
    type: expression
    points: 2
    prompt: Find $E[M]$ in terms of $n$ and $\theta$.
    answer: k*n*theta/(k*n + 1)
    check:
      - E(M)
      - mean_of_max(n, theta)
    hint: $P(M \le x) = F(x)^n$. Differentiate to get the density of $M$.
    mistakes:
      - answer: theta
        feedback: A maximum likelihood estimator need not be unbiased. Can $M$ ever exceed $\theta$?
      - answer: k*theta/(k + 1)
        feedback: That is the mean of one distance, not of the largest.
  - name: c
    type: expression
    variables: [n, theta]
    prompt: Find the factor $c$ that makes $cM$ an unbiased estimator of $\theta$.
    answer: theta/EM
    check: 1/mean_of_max(n, 1)
    hint: Solve $cE[M] = \theta$. For $cM$ to be a statistic, $c$ must be free of $\theta$.
    mistakes:
      - answer: k*n/(k*n + 1)
        feedback: That shrinks an estimate that is already too small.
      - answer: 1
        feedback: Not every maximum likelihood estimator is unbiased.
  - name: value
    type: number
    prompt: The distances of {@ m @} seeds are {@ data @} cm. Find the value of $cM$.
    answer: top*subs(c, n, m, theta, top)
    follow_through: top*subs(theta/EM, n, m, theta, top)    # even where that makes c a constant
    check: root(mean_of_max(m, 1)*t - sorted(data)[-1], t, 1, 50)
    hint: Put $n = {@ m @}$ into your factor.
    mistakes:
      - answer: top
        feedback: That is $M$ itself, before the correction.
solution: |
  **(a)** $M \le x$ when every distance is at most $x$, so $P(M \le x) = (x/\theta)^{{@ k*n @}}$. Differentiate
  for the density, and integrate $x$ against it:

  $$E[M] = \int_0^\theta \frac{{@ k*n @}\,x^{{@ k*n @}}}{\theta^{{@ k*n @}}}\,dx = \frac{{@ k*n @}}{{@ k*n + 1 @}}\,\theta.$$

  This is below $\theta$, so the maximum likelihood estimator is biased.

  **(b)** Undo the factor with

  $$c = \frac{{@ k*n + 1 @}}{{@ k*n @}}.$$

  It is free of $\theta$, so $cM$ is a statistic, and $E[cM] = \theta$ for every $\theta$.

  **(c)** Here $n = {@ m @}$ and $M = {@ top @}$, so the estimate is

  $$\frac{{@ k*m + 1 @}}{{@ k*m @}} \times {@ top @} = {@ value @}.$$
