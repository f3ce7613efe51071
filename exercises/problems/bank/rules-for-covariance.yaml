title: Working with covariance
skills: [2.3-cov-rules]
difficulty: 2
parameters: |
  s, t = sample(range(2, 6), 2)
  rho = choice([-3/4, -2/3, -1/2, -1/3, -1/4, 1/4, 1/3, 1/2, 2/3, 3/4])
  a = randint(2, 3)
  b = choice([-1, 1])*choice([k for k in [2, 3, 4] if k != a])
  g = randint(2, 5)
  h = choice([-4, -3, -2, 2, 3])
  shift = randint(1, 9)
  sign_of = choice([1, -1])
  # A pair with these moments: two signs that agree with probability (1 + rho)/2
  cells = [(s*i, t*j, (1 + i*j*rho)/4) for i, j in product([-1, 1], [-1, 1])]
model: |
  X, Y ~ Joint([-s, s], [-t, t], [[1 + rho, 1 - rho], [1 - rho, 1 + rho]])
statement: |
  The daily changes $X$ and $Y$ in the prices of two shares, in pence, have $\Var X = {@ s^2 @}$,
  $\Var Y = {@ t^2 @}$ and correlation $\rho(X, Y) = {@ frac(rho) @}$.
parts:
  - name: covariance
    type: number
    prompt: Find $\Cov(X, Y)$.
    answer: rho*s*t
    check: Cov(X, Y)
    follow_if: covariance != 0
    hint: Rearrange the definition of the correlation.
    mistakes:
      - answer: rho*s^2*t^2
        feedback: Correlation divides by the standard deviations, not by the variances.
  - name: variance
    type: number
    prompt: Find $\Var({@ a @}X {@ signed(b) @}Y)$.
    answer: a^2*s^2 + b^2*t^2 + 2*a*b*covariance
    check:
      - Var(a*X + b*Y)
      - sum([(a*x + b*y)^2*p for x, y, p in cells])
    hint: Expand as you would a square. There is a cross term.
    mistakes:
      - answer: a^2*s^2 + b^2*t^2
        feedback: That holds only for uncorrelated variables. Include the covariance term.
      - answer: a^2*s^2 + b^2*t^2 + a*b*covariance
        feedback: The cross term appears twice when you expand the square.
      - answer: a^2*s^2 + b^2*t^2 - 2*a*b*covariance
        feedback: Check the sign of the cross term. It takes the signs of both coefficients and of the covariance.
  - name: rescaled
    type: number
    prompt: Find the correlation of $U = {@ g @}X + {@ shift @}$ and $V = {@ h @}Y$.
    answer: sign(h)*rho
    follow_through: sign(h)*covariance/(s*t)
    check: Corr(g*X + shift, h*Y)
    hint: See what the constants do to the covariance, and then to each standard deviation.
    mistakes:
      - answer: g*h*rho
        feedback: The standard deviations are rescaled as well as the covariance. A correlation always lies in $[-1, 1]$.
      - answer: rho
        when: h < 0
        feedback: A standard deviation is scaled by the size of a coefficient, but the covariance keeps its sign.
  - name: gradient
    type: number
    prompt: A third change, $Z$, has $\Var Z = {@ (t + 4)^2 @}$ and $\rho(X, Z) = {@ sign_of @}$. Find the constant $k$ for which $Z - kX$ is constant with probability 1.
    answer: sign_of*(t + 4)/s
    check: argmax(-((t + 4)^2 + k^2*s^2 - 2*k*sign_of*s*(t + 4)), k, -10, 10)
    hint: If $Z = kX + c$, what are $\Var Z$ and the sign of the correlation?
    mistakes:
      - answer: sign_of*(t + 4)^2/s^2
        feedback: Multiplying by $k$ multiplies a variance by $k^2$.
      - answer: sign_of
        feedback: A correlation of $\pm 1$ says that the relation is a straight line, not that its slope is $\pm 1$.
solution: |
  The standard deviations are {@ s @} and {@ t @}.

  **(a)** $\Cov(X, Y) = {@ frac(rho) @} \times {@ s @} \times {@ t @} = {@ frac(covariance) @}$.

  **(b)** With $a = {@ a @}$ and $b = {@ b @}$, the variance is

  $$\begin{aligned} &a^2\Var X + b^2\Var Y + 2ab\Cov(X, Y) \\ &= {@ a^2*s^2 @} + {@ b^2*t^2 @} {@ signed(frac(2*a*b*covariance)) @} = {@ frac(variance) @}. \end{aligned}$$

  **(c)** The added constant changes nothing. The covariance is multiplied by ${@ g*h @}$, and the standard
  deviations by {@ g @} and {@ abs(h) @}, so

  $$\rho(U, V) = \frac{{@ g*h @}}{{@ g @} \times {@ abs(h) @}} \times {@ frac(rho) @} = {@ frac(rescaled) @}.$$

  **(d)** The correlation is $\pm 1$ exactly when $Z = kX + c$ with probability 1, where $k$ has the sign of
  the correlation. Taking variances, ${@ (t + 4)^2 @} = {@ s^2 @}k^2$, so $k = {@ frac(gradient) @}$.
