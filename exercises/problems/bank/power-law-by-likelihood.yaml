title: Maximum likelihood for a power density
skills: [3.2-mle-new]
difficulty: 3
parameters: |
  k = randint(1, 3)
  m = choice([4, 5, 6, 8])
  total = -choice([1.5, 2, 2.5, 3, 4, 5, 6, 7.5])
  require(m != -total)
  what = choice(["proportions of a day for which a turbine runs", "fractions of a tank of fuel sold in a week", "shares of a field that a crop covers"])
  theta = symbol(0.4, 4)
  n = symbol(3, 9, integer=true)
  t = symbol(-8, -1)
  # The checks use a sample of equal values whose logarithms have the same total.
  ell(u, size, logs) = size*log(exp(logs/size)^(k*u - 1)/beta(k*u, 1))
  fitted = argmax(ell(u, m, total), u, 0.05, 12)
statement: |
  The {@ what @} are independent, with density

  $$f(x; \theta) = {@ k*theta @}\, x^{{@ k*theta - 1 @}}, \quad 0 < x < 1,$$

  where $\theta > 0$. For a sample $x_1, \dots, x_n$ write $t = \sum \log x_i$.
parts:
  - name: loglik
    type: expression
    prompt: Find the log-likelihood $\ell(\theta)$ in terms of $\theta$, $n$ and $t$, dropping no terms.
    answer: n*log(k*theta) + (k*theta - 1)*t
    check: ell(theta, n, t)
    hint: Take the logarithm of one density, then add over the sample.
    mistakes:
      - answer: log(k*theta) + (k*theta - 1)*t
        feedback: The factor in front of the power appears once for each observation.
      - answer: n*log(theta) + k*theta*t
        feedback: >-
          That has the same maximum, but here you are asked to keep the terms that are free of
          $\theta$.
  - name: score
    type: expression
    prompt: Find $\ell'(\theta)$.
    answer: diff(loglik, theta)
    check: slope(ell(u, n, t), u, theta)
    hint: Differentiate in $\theta$, with $t$ held fixed.
  - name: mle
    type: expression
    prompt: Find the maximum likelihood estimate $\hat\theta$ in terms of $n$ and $t$.
    answer: -n/(k*t)
    follow_through:
      - root(score, theta, 0, inf)
      - root(score, theta, -inf, inf)
    check: argmax(ell(u, n, t), u, 0.05, 12)
    hint: Set the derivative to zero. Check that your estimate is positive.
    mistakes:
      - answer: n/(k*t)
        feedback: Every $\log x_i$ is negative, so $t < 0$ and your estimate would be negative.
  - name: second
    type: expression
    variables: [theta, n, t]
    prompt: To confirm a maximum, find $\ell''(\theta)$ at a general $\theta > 0$.
    answer: diff(score, theta)
    check: slope(ell(u, n, t), u, theta, 2)
    hint: Differentiate (b) once more.
  - name: value
    type: number
    prompt: A sample of size {@ m @} has $t = {@ total @}$. Find $\hat\theta$.
    answer: subs(mle, n, m, t, total)
    check: fitted
    follow_if: value > 0
    hint: Put the numbers into (c).
    mistakes:
      - answer: m/(k*total)
        feedback: $\theta$ is positive. Watch the sign of $t$.
  - name: average
    type: number
    prompt: Use that value of $\hat\theta$ to estimate $E[X]$.
    answer: k*value/(k*value + 1)
    check: quad(x*k*fitted*x^(k*fitted - 1), x, 0, 1)
    hint: Integrate $xf(x; \theta)$ over $(0, 1)$, then put in the estimate.
solution: |
  **(a)** The logarithm of one density is $\log({@ k*theta @}) + ({@ k*theta - 1 @})\log x_i$. Adding,

  $$\ell(\theta) = n\log({@ k*theta @}) + ({@ k*theta - 1 @})t.$$

  **(b)** $\ell'(\theta) = n/\theta + {@ k*t @}$.

  **(c)** This is zero at $\hat\theta = {@ mle @}$, which is positive because $t < 0$.

  **(d)** $\ell''(\theta) = -n/\theta^2$ is negative for every $\theta$, so this is the global maximum.

  **(e)** With $n = {@ m @}$ and $t = {@ total @}$, $\hat\theta = {@ frac(value) @}$.

  **(f)** The mean is

  $$E[X] = \int_0^1 {@ k*theta @}\, x^{{@ k*theta @}}\,dx = \frac{{@ k*theta @}}{{@ k*theta + 1 @}},$$

  which at $\hat\theta$ is ${@ frac(average) @}$.
