title: From a pilot study to a design
skills: [3.6-power, 3.3-z-test, 3.6-n-margin]
difficulty: 3
parameters: |
  what, unit = choice([("time taken to charge a scooter", "minutes"), ("daily output of a solar array", "kWh"),
    ("hardness of a batch of steel", "units")])
  mu0 = 5*randint(10, 18)
  n, sigma = choice([(16, 8), (9, 6), (25, 10), (4, 4), (9, 12), (16, 16)])
  se = sigma/sqrt(n)
  size = choice([1.25, 1.5, 1.75, 2.25, 2.5])
  xbar = mu0 + choice([-1, 1])*size*se
  d = choice([-1, 1])*choice([1.5, 2, 3])
  mu1 = mu0 + d*se
  require(mu1 != xbar)
  alpha = choice([0.1, 0.05])
  z = quantile(Normal(0, 1), 1 - alpha/2)
  given_z = round(z, 3)
  margin = se*choice([1/2, 1])
  bound = (given_z*sigma/margin)^2
  require(ceil(bound) == ceil((z*sigma/margin)^2))
model: |
  noise ~ Normal(0, sigma^2/n)
statement: |
  The {@ what @}, in {@ unit @}, is normal with mean $\mu$ and standard deviation {@ sigma @}. In a pilot study, a random sample of {@ n @}
  has mean {@ xbar @}. We test $H_0\colon \mu = {@ mu0 @}$ against $H_1\colon \mu \ne {@ mu0 @}$ at the {@ 100*alpha @}% level.

  Use tables for $\Phi$, and $z_{{@ alpha/2 @}} = {@ fixed(z, 3) @}$.
parts:
  - name: Z
    type: number
    skills: [3.3-z-test]
    prompt: Find the value of the $z$ statistic, with its sign.
    answer: (xbar - mu0)/se
    check: (xbar - mu0)/sqrt(Var(noise))
    hint: Divide $\bar{x} - \mu_0$ by the standard error.
    mistakes:
      - answer: (xbar - mu0)/sigma
        feedback: The factor $\sqrt{n}$ is missing. The standard error is $\sigma/\sqrt{n}$.
  - name: p
    type: probability
    skills: [3.3-z-test]
    prompt: Find the $p$-value.
    answer: 2*(1 - Phi(abs(Z)))
    check: P(abs(noise) >= abs(xbar - mu0))
    hint: Count both tails.
    mistakes:
      - answer: 1 - Phi(abs(Z))
        feedback: That is one tail. The alternative is two-sided.
  - name: verdict
    type: choice
    skills: [3.3-z-test]
    prompt: What does the test conclude?
    shuffle: false
    options:
      - text: Reject $H_0$.
        correct: p < alpha
        check: abs(xbar - mu0) > z*se
      - text: Do not reject $H_0$.
        correct: p >= alpha
        check: abs(xbar - mu0) < z*se
      - text: $H_0$ is proved.
        feedback: A test can fail to reject a hypothesis, but never proves it.
    hint: Compare the $p$-value with the level.
  - name: ci
    type: interval
    skills: [3.6-n-margin]
    prompt: Give the two-sided {@ 100*(1 - alpha) @}% confidence interval for $\mu$.
    answer: (xbar - z*se, xbar + z*se)
    check: |
      (root(cdf(Normal(u, sigma^2/n), xbar) - 1 + alpha/2, u, xbar - 20, xbar), root(cdf(Normal(u, sigma^2/n), xbar) - alpha/2, u, xbar, xbar + 20))
    follow_if: ci[0] < xbar < ci[1]
    hint: It is centred on $\bar{x}$, and should agree with your verdict.
    mistakes:
      - answer: (mu0 - z*se, mu0 + z*se)
        feedback: A confidence interval is centred on the sample mean, not on the null value.
      - answer: (xbar - z*sigma, xbar + z*sigma)
        feedback: The standard error is $\sigma/\sqrt{n}$.
  - name: power
    type: probability
    skills: [3.6-power]
    prompt: Find the power of a test of this design when $\mu = {@ mu1 @}$.
    answer: 1 - Phi(((ci[1] - ci[0])/2 + mu0 - mu1)/se) + Phi((mu0 - mu1 - (ci[1] - ci[0])/2)/se)
    check:
      - P(abs(mu1 + noise - mu0)/se > z)
      - 1 - quad(pdf(Normal(d, 1), u), u, -z, z)
    points: 2
    hint: |
      The test rejects when $\bar{X}$ is further from {@ mu0 @} than the half-width in (d). Centre
      $\bar{X}$ on {@ mu1 @}.
    mistakes:
      - answer: Phi(z - d) - Phi(-z - d)
        feedback: That is $\beta$. The power is the chance of rejecting.
      - answer: 2*(1 - Phi(z - abs(d)))
        when: abs(d) < z
        feedback: |
          You have shifted the two limits in opposite directions. Subtract the same new mean from
          both.
  - name: needed
    type: integer
    skills: [3.6-n-margin]
    prompt: |
      The main study needs a {@ 100*(1 - alpha) @}% interval with half-width at most ${@ margin @}$.
      Find the smallest sample size.
    answer: ceil(bound)
    check: ceil(root(2*cdf(Normal(0, sigma^2/m), margin) - 2 + alpha, m, 1, 1000))
    hint: Solve $z_{\alpha/2}\,\sigma/\sqrt{n} \le E$ for $n$.
    mistakes:
      - answer: floor(bound)
        feedback: With that many the interval is still a little too wide. Round up.
      - answer: ceil(given_z*sigma/margin)
        feedback: That is a bound for $\sqrt{n}$. Square it before rounding.
solution: |
  **(a)** The standard error is ${@ sigma @}/\sqrt{{@ n @}} = {@ se @}$, so $z = ({@ xbar @} - {@ mu0 @})/{@ se @} = {@ Z @}$.

  **(b)** $p = 2(1 - \Phi({@ size @})) = {@ fixed(p, 4) @}$.

  **(c)** This is {@ "below" if size > z else "above" @} ${@ alpha @}$, so we {@ "reject" if size > z else "do not reject" @} $H_0$.

  **(d)** The interval, which in agreement {@ "excludes" if size > z else "contains" @} {@ mu0 @}, is

  $${@ xbar @} \pm {@ fixed(z, 3) @} \times {@ se @} \approx {@ fixed(ci, 3) @}.$$

  **(e)** When $\mu = {@ mu1 @}$ the statistic is $N(\delta, 1)$ with $\delta = ({@ mu1 @} - {@ mu0 @})/{@ se @} = {@ d @}$.
  Subtract $\delta$ from both critical values. The power is

  $$1 - \Phi({@ fixed(z - d, 3) @}) + \Phi({@ fixed(-z - d, 3) @}) \approx {@ fixed(power, 3) @}.$$

  **(f)** We need

  $$n \ge \left(\frac{{@ given_z @} \times {@ sigma @}}{{@ margin @}}\right)^2 \approx {@ fixed(bound, 2) @},$$

  and rounding up gives {@ needed @}.
