title: Estimating an exponential rate
skills: [3.2-mle-exponential, 3.2-likelihood]
difficulty: 3
parameters: |
  m = randint(4, 7)
  average = choice([2, 3, 4, 5, 6, 8])
  data = split(m*average, m)
  require(max(data) > min(data))
  t = choice([average/2, 2*average, 3*average/2])
  what, unit = choice([("lifetimes of a type of pump", "years"), ("gaps between buses at a stop", "minutes"), ("times between faults on a network", "days")])
  lambda = symbol(0.2, 3)
  n = symbol(3, 9, integer=true)
  xbar = symbol(0.5, 6)
  # The checks use a sample with mean xbar, half of it on each of two values.
  ell(u) = n/2*(log(pdf(Exponential(u), xbar/2)) + log(pdf(Exponential(u), 3*xbar/2)))
  fitted = argmax(sum([log(pdf(Exponential(u), k)) for k in data]), u, 0.01, 5)
statement: |
  The {@ what @}, in {@ unit @}, are independent and exponential with rate $\lambda$. A sample $x_1, \dots, x_n$ has
  mean $\bar{x}$ (type `xbar`).
parts:
  - name: loglik
    type: expression
    skills: [3.2-likelihood]
    prompt: >-
      Find the log-likelihood $\ell(\lambda)$ in terms of $\lambda$, $n$ and $\bar{x}$, dropping no
      terms.
    answer: n*log(lambda) - lambda*n*xbar
    check: ell(lambda)
    hint: Multiply the $n$ densities, and use $\sum x_i = n\bar{x}$.
    mistakes:
      - answer: log(lambda) - lambda*n*xbar
        feedback: Each observation brings its own factor $\lambda$.
      - answer: n*log(lambda) - lambda*xbar
        feedback: The exponents add up to a multiple of the total, not of the mean.
      - answer: -n*log(lambda) - n*xbar/lambda
        feedback: Here $\lambda$ is the rate, not the mean.
  - name: score
    type: expression
    skills: [3.2-mle-exponential]
    prompt: Find $\ell'(\lambda)$.
    answer: diff(loglik, lambda)
    check: slope(ell(u), u, lambda)
    hint: Differentiate in $\lambda$, with the data held fixed.
  - name: mle
    type: expression
    skills: [3.2-mle-exponential]
    variables: [n, xbar]
    prompt: Find a formula for the maximum likelihood estimate $\hat\lambda$.
    answer: 1/xbar
    follow_through:
      - root(score, lambda, 0, inf)
      - root(score, lambda, -inf, inf)
    check: argmax(ell(u), u, 0.05, 5)
    hint: Set the derivative to zero and solve for $\lambda$.
    mistakes:
      - answer: xbar
        feedback: That estimates the mean. Long times should give a low rate.
      - answer: n/xbar
        feedback: The total of the observations is $n\bar{x}$, not $\bar{x}$.
  - name: second
    type: expression
    skills: [3.2-mle-exponential]
    variables: [lambda, n, xbar]
    prompt: To confirm a maximum, find $\ell''(\lambda)$ at a general $\lambda > 0$.
    answer: diff(score, lambda)
    check: slope(ell(u), u, lambda, 2)
    hint: Differentiate (b) once more.
  - name: value
    type: number
    skills: [3.2-mle-exponential]
    prompt: A sample is {@ data @}. Find $\hat\lambda$.
    answer: subs(mle, n, m, xbar, average)
    check: fitted
    follow_if: value > 0
    hint: Find the sample mean, and use (c).
    mistakes:
      - answer: average
        feedback: That is the sample mean, which is a time. A rate is a number of events per unit of time.
  - name: longer
    type: probability
    skills: [3.2-mle-exponential]
    prompt: >-
      Use that value of $\hat\lambda$ to estimate the probability that the next observation exceeds
      {@ t @}.
    answer: exp(-value*t)
    check: quad(pdf(Exponential(fitted), u), u, t, inf)
    hint: Write the exponential tail probability, with the estimate in place of $\lambda$.
    mistakes:
      - answer: 1 - exp(-value*t)
        feedback: That is the probability that it is at most {@ t @}.
solution: |
  **(a)** The product of the densities $\lambda e^{-\lambda x_i}$ is $\lambda^n e^{-\lambda n\bar{x}}$, so

  $$\ell(\lambda) = n\log\lambda - \lambda n\bar{x}.$$

  **(b)** $\ell'(\lambda) = n/\lambda - n\bar{x}$.

  **(c)** This is zero at $\hat\lambda = 1/\bar{x}$.

  **(d)** $\ell''(\lambda) = -n/\lambda^2$ is negative for every $\lambda > 0$, so this is the global maximum.

  **(e)** The {@ m @} observations total {@ m*average @}, so $\bar{x} = {@ average @}$ and $\hat\lambda = {@ frac(value) @}$.

  **(f)** $P(X > t) = e^{-\lambda t}$, which at $t = {@ t @}$ we estimate by $e^{-{@ t/average @}} \approx {@ longer @}$.
