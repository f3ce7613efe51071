title: An interval with an estimated spread
skills: [3.7-t-interval]
difficulty: 1
parameters: |
  what, unit, low, high = choice([("wingspans of a species of moth", "mm", 45, 70), ("burning times of a type of candle", "minutes", 180, 240),
    ("weights of a breed of lamb at weaning", "kg", 28, 40)])
  xbar = randint(low, high)
  n, s = choice([(4, 3), (4, 4), (9, 3), (4, 5), (9, 6)])
  se = s/sqrt(n)
  level = choice([90, 95, 99])
  alpha = 1 - level/100
  point(v, area) = quantile(StudentT(v), 1 - area)
  crit = point(n - 1, alpha/2)
  mu0 = xbar + choice([-1, 1])*ceil(se*crit*choice([0.4, 0.6, 1.2, 1.4]))
  require(abs(abs(mu0 - xbar)/se - crit) > 0.15)
  around(h) = (xbar - h*se, xbar + h*se)
statement: |
  The {@ what @} are normal, with unknown mean $\mu$ and unknown variance. A random sample of {@ n @}, measured in {@ unit @}, has
  $\bar{x} = {@ xbar @}$ and $s^2 = {@ s^2 @}$. These points of $t_\nu$ have the stated area to their right.

  {@ table([fixed([point(v, alpha), point(v, alpha/2)], 3) for v in [n - 1, n]], columns=[alpha, alpha/2], rows=[n - 1, n], corner="$\nu$") @}
parts:
  - name: ci
    type: interval
    prompt: Give the two-sided {@ level @}% confidence interval for $\mu$.
    answer: around(crit)
    check: |
      (root(cdf(StudentT(n - 1), (xbar - u)/sqrt(s^2/n)) - 1 + alpha/2, u, xbar - 20, xbar), root(cdf(StudentT(n - 1), (xbar - u)/sqrt(s^2/n)) - alpha/2, u, xbar, xbar + 20))
    points: 2
    hint: Go a suitable number of estimated standard errors, $s/\sqrt{n}$, each side of $\bar{x}$.
    mistakes:
      - answer: around(quantile(Normal(0, 1), 1 - alpha/2))
        feedback: A normal point needs a known variance. Estimating it calls for the $t$ distribution.
      - answer: around(point(n, alpha/2))
        feedback: One degree of freedom is spent on estimating the mean.
      - answer: around(point(n - 1, alpha))
        feedback: That leaves $\alpha$ in each tail. The two tails must share it.
      - answer: around(crit*s)
        feedback: The standard error uses $s$, not $s^2$.
  - name: verdict
    type: choice
    prompt: |
      What would a two-sided $t$ test of $H_0\colon \mu = {@ mu0 @}$ conclude at the
      {@ 100 - level @}% level?
    shuffle: false
    options:
      - text: Reject $H_0$.
        correct: not ci[0] <= mu0 <= ci[1]
        check: 2*cdf(StudentT(n - 1), -abs(xbar - mu0)/se) < alpha
      - text: Do not reject $H_0$.
        correct: ci[0] <= mu0 <= ci[1]
        check: 2*cdf(StudentT(n - 1), -abs(xbar - mu0)/se) > alpha
      - text: The interval cannot decide this.
        feedback: The interval and the test use the same statistic and the same critical value.
    hint: The interval holds exactly those null values that the test would keep.
solution: |
  **(a)** $s = {@ s @}$, so the estimated standard error is ${@ s @}/\sqrt{{@ n @}} = {@ se @}$. There are {@ n - 1 @} degrees of freedom, and each tail
  holds ${@ alpha/2 @}$. The interval is

  $${@ xbar @} \pm {@ fixed(crit, 3) @} \times {@ se @} \approx {@ fixed(ci, 2) @}.$$

  **(b)** The test keeps $\mu_0$ when it is within ${@ fixed(crit, 3) @}$ standard errors of $\bar{x}$, that is, when it lies in the interval.
  As {@ mu0 @} is {@ "inside, we do not reject" if ci[0] < mu0 < ci[1] else "outside, we reject" @} $H_0$.
