title: Estimating a Poisson mean
skills: [3.2-mle-poisson]
difficulty: 3
parameters: |
  m = choice([4, 5, 6, 8])
  data = sample(Poisson(choice([1.5, 2, 3])), m)
  total = sum(data)
  require(max(data) > min(data) and total != m and m/2 <= total <= 4*m)
  what, unit = choice([("breakdowns of a lift", "month"), ("call-outs of a lifeboat", "week"), ("misprints in a newspaper", "day")])
  lambda = symbol(0.5, 5)
  n = symbol(3, 9, integer=true)
  s = symbol(2, 15, integer=true)
  # The checks use a sample of size n whose total s falls in one count.
  ell(u) = log(pmf(Poisson(u), s)) + (n - 1)*log(pmf(Poisson(u), 0))
  fitted = argmax(sum([log(pmf(Poisson(u), k)) for k in data]), u, 0.1, 10)
statement: |
  The numbers of {@ what @} in different {@ unit @}s are independent and Poisson with mean $\lambda$. The counts
  $x_1, \dots, x_n$ for $n$ {@ unit @}s have total $s > 0$, and $\ell(\lambda)$ is their log-likelihood.
parts:
  - name: score
    type: expression
    prompt: Find $\ell'(\lambda)$ in terms of $\lambda$, $n$ and $s$.
    answer: s/lambda - n
    check: slope(ell(u), u, lambda)
    hint: Multiply the mass functions and take logarithms. The factorials do not involve $\lambda$.
    mistakes:
      - answer: s/lambda - 1
        feedback: Each of the $n$ counts brings its own factor $e^{-\lambda}$.
  - name: mle
    type: expression
    prompt: Find the maximum likelihood estimate $\hat\lambda$ in terms of $n$ and $s$.
    answer: s/n
    follow_through:
      - root(score, lambda, 0, inf)
      - root(score, lambda, -inf, inf)
    check: argmax(ell(u), u, 0.05, 10)
    hint: Set the derivative to zero and solve for $\lambda$.
    mistakes:
      - answer: s
        feedback: That is the total over all the {@ unit @}s, while $\lambda$ is the mean for one.
      - answer: n/s
        feedback: That is upside down. More events should give a larger estimate.
  - name: second
    type: expression
    variables: [lambda, n, s]
    prompt: To confirm a maximum, find $\ell''(\lambda)$ at a general $\lambda > 0$.
    answer: diff(score, lambda)
    check: slope(ell(u), u, lambda, 2)
    hint: Differentiate (a) once more, with the data held fixed.
  - name: value
    type: number
    prompt: The counts in {@ m @} {@ unit @}s are {@ data @}. Find $\hat\lambda$.
    answer: subs(mle, n, m, s, total)
    check: fitted
    follow_if: value > 0
    hint: Put the number of counts and their total into (b). A zero is an observation too.
    mistakes:
      - answer: total
        feedback: That is the total count. $\lambda$ is the mean for one {@ unit @}.
  - name: quiet
    type: probability
    prompt: >-
      Use that value of $\hat\lambda$ to estimate the probability of at least one event in the next
      {@ unit @}.
    answer: 1 - exp(-value)
    check: series(pmf(Poisson(fitted), k), k, 1, 60)
    hint: Find the Poisson probability of no events, with the estimate in place of $\lambda$.
    mistakes:
      - answer: exp(-value)
        feedback: That is the probability of no events.
  - name: consistent
    type: choice
    prompt: Why does the estimator converge in probability to $\lambda$ as $n \to \infty$?
    options:
      - text: The weak law of large numbers applies to it.
        correct: true
      - text: It is unbiased, and every unbiased estimator converges to its target.
        feedback: $X_1$ alone is unbiased too, yet more data never improve it.
      - text: The second derivative of the log-likelihood is negative.
        feedback: That shows a maximum for one sample. It says nothing about growing samples.
      - text: It equals $\lambda$ exactly once $n$ is large enough.
        feedback: The estimator is random for every $n$. Only the chance of a given error shrinks.
    hint: Write the estimator in terms of $X_1, \dots, X_n$, and recall a limit theorem.
solution: |
  **(a)** Multiplying the mass functions and taking logarithms,

  $$\begin{aligned} L(\lambda) &= e^{-n\lambda}\lambda^s \big/ \textstyle\prod x_i!, \\
  \ell(\lambda) &= s\log\lambda - n\lambda + \text{const}, \\ \ell'(\lambda) &= s/\lambda - n. \end{aligned}$$

  **(b)** This is zero at $\hat\lambda = s/n = \bar{x}$.

  **(c)** $\ell''(\lambda) = -s/\lambda^2$ is negative for every $\lambda > 0$, so this is the global maximum.

  **(d)** Here $n = {@ m @}$ and $s = {@ total @}$, so $\hat\lambda = {@ value @}$.

  {@ plot_curve(total*log(lambda) - m*lambda, lambda, value/3, 2*value, xlabel="λ", ylabel="log-likelihood + constant") @}

  **(e)** $P(X \ge 1) = 1 - e^{-\lambda}$, which we estimate by $1 - e^{-{@ value @}} \approx {@ quiet @}$.

  **(f)** $\bar{X}$ is an average of independent counts with finite mean $\lambda$. By the weak law it converges
  in probability to $\lambda$: the estimator is consistent.
