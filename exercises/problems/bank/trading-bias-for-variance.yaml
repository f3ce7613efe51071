title: Trading bias for variance
skills: [3.7-mse]
difficulty: 3
parameters: |
  n = randint(3, 6)
  k = randint(1, 4)
  family = choice(["Poisson", "normal"])
  v = choice([2, 3, 4, 6])
  at = choice([1/2, 1, 2, 3, 4])
  theta = symbol(1/2, 5)
  spread = theta if family == "Poisson" else v
  risk(t) = (n*subs(spread, theta, t) + k^2*t^2)/(n + k)^2
  require(abs(risk(at)*n/subs(spread, theta, at) - 1) > 0.1)
  total_law(t) = Poisson(n*t) if family == "Poisson" else Normal(n*t, n*v)
model: |
  xs ~ iid(Poisson(theta) if family == "Poisson" else Normal(theta, v), n)
  A = sum(xs)/n
  B = sum(xs)/(n + k)
statement: |
  $X_1, \dots, X_{{@ n @}}$ are independent and {@ family @}, with unknown mean $\theta > 0${@ "" if family == "Poisson" else " and variance " + tex(v) @}.
  With $S$ their sum, two estimators of $\theta$ are

  $$A = \frac{S}{{@ n @}}, \qquad B = \frac{S}{{@ n + k @}}.$$
parts:
  - name: bias
    type: expression
    prompt: Find the bias $E[B] - \theta$, in terms of $\theta$.
    answer: -k*theta/(n + k)
    check: E(B) - theta
    hint: Find $E[S]$ first.
    mistakes:
      - answer: n*theta/(n + k)
        feedback: That is $E[B]$. The bias is its distance from $\theta$, with a sign.
  - name: mse_b
    type: expression
    prompt: Find the mean squared error of $B$, in terms of $\theta$.
    answer: n*spread/(n + k)^2 + bias^2
    check: E((B - theta)^2)
    points: 2
    hint: The mean squared error is the variance plus the square of the bias.
    mistakes:
      - answer: n*spread/(n + k)^2 + bias
        feedback: The bias must be squared.
      - answer: n*spread/(n + k)^2
        feedback: That is the variance alone, but $B$ is biased.
      - answer: n*spread/(n + k) + bias^2
        feedback: A constant comes out of a variance squared.
  - name: mse_a
    type: expression
    variables: [theta]
    prompt: Find the mean squared error of $A$. Your answer may involve $\theta$.
    answer: spread/n
    check: E((A - theta)^2)
    hint: Is $A$ biased?
    mistakes:
      - answer: spread
        feedback: That is the variance of one observation. $A$ is a mean of {@ n @}.
  - name: better
    type: choice
    prompt: Which estimator has the smaller mean squared error when $\theta = {@ at @}$?
    shuffle: false
    options:
      - text: $A$
        correct: subs(mse_a, theta, at) < subs(mse_b, theta, at)
        check: var(total_law(at))*(1/n^2 - 1/(n + k)^2) < (mean(total_law(at))/(n + k) - at)^2
        feedback: An unbiased estimator is not always the better one. Compare the two values.
      - text: $B$
        correct: subs(mse_b, theta, at) < subs(mse_a, theta, at)
        check: var(total_law(at))*(1/n^2 - 1/(n + k)^2) > (mean(total_law(at))/(n + k) - at)^2
        feedback: A smaller variance can be outweighed by the bias. Compare the two values.
    hint: Put this value into your two formulas.
solution: |
  The sum has $E[S] = {@ n*theta @}$ and $\Var S = {@ n*spread @}$.

  **(a)** $E[B] = {@ frac(n*theta/(n + k)) @}$, so the bias is ${@ frac(bias) @}$.

  **(b)** Add the squared bias to $\Var B = \Var(S)/{@ (n + k)^2 @}$:

  $$\operatorname{MSE}(B) = {@ frac(n*spread/(n + k)^2) @} + {@ frac(bias^2) @}.$$

  **(c)** $A$ is unbiased, so its mean squared error is its variance, $\Var(S)/{@ n^2 @} = {@ frac(mse_a) @}$.

  **(d)** At $\theta = {@ at @}$ these are ${@ frac(subs(mse_a, theta, at)) @}$ for $A$ and ${@ frac(risk(at)) @}$ for $B$, so
  ${@ "B" if risk(at) < subs(mse_a, theta, at) else "A" @}$ is better there. Shrinking towards zero lowers the variance but adds bias, so it pays
  only when $\theta$ is small.
