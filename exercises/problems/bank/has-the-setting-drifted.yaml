title: Has the setting drifted?
skills: [3.3-z-test, 3.3-p-value]
difficulty: 3
parameters: |
  machine, things, unit, low, high = choice([("A saw cuts planks", "lengths", "mm", 60, 95),
    ("A machine fills jars of honey", "weights", "g", 34, 46), ("A pump fills bottles of oil", "volumes", "ml", 50, 75)])
  mu0 = 10*randint(low, high)
  n, sigma = choice([(4, 3), (4, 4), (9, 6), (4, 6), (16, 6), (16, 8)])
  se = sigma/sqrt(n)
  size = choice([1.2, 1.4, 1.5, 1.8, 2.2, 2.4, 2.8])
  xbar = mu0 + choice([-1, 1])*size*se
  alpha = choice([0.1, 0.05, 0.01])
  z = quantile(Normal(0, 1), 1 - alpha/2)
  z_one = quantile(Normal(0, 1), 1 - alpha)
model: |
  xs ~ iid(Normal(mu0, sigma^2), n)
  M = mean(xs)
statement: |
  {@ machine @}. Their {@ things @}, in {@ unit @}, are normal with mean $\mu$ and known variance {@ sigma^2 @}.
  The mean is meant to be {@ mu0 @}, and a drift either way matters. The {@ things @} in a random sample of {@ n @}
  add up to {@ n*xbar @}. Test $H_0\colon \mu = {@ mu0 @}$ against $H_1\colon \mu \ne {@ mu0 @}$ at the {@ 100*alpha @}% level.

  Use tables for $\Phi$. Upper points of $N(0, 1)$: $z_{0.1} = 1.282$, $z_{0.05} = 1.645$, $z_{0.025} = 1.960$, $z_{0.01} = 2.326$, $z_{0.005} = 2.576$.
parts:
  - name: error
    type: number
    skills: [3.3-z-test]
    prompt: Find the standard deviation of the sample mean $\bar{X}$.
    answer: sigma/sqrt(n)
    check: sqrt(Var(M))
    follow_if: error > 0
    hint: The variance of a mean of $n$ independent values is $\sigma^2/n$.
    mistakes:
      - answer: sigma
        feedback: That is for one observation. A mean of {@ n @} varies less.
  - name: Z
    type: number
    skills: [3.3-z-test]
    prompt: Find the value of the $z$ statistic, with its sign.
    answer: (xbar - mu0)/error
    check: (n*xbar - E(sum(xs)))/sqrt(Var(sum(xs)))
    hint: Find $\bar{x}$, subtract the null mean, and divide by your answer to (a).
    mistakes:
      - answer: (xbar - mu0)/sigma
        feedback: The factor $\sqrt{n}$ is missing. Divide by the standard deviation of the mean.
  - name: keep
    type: interval
    skills: [3.3-z-test]
    prompt: Give the interval of values of $\bar{x}$ for which $H_0$ is not rejected.
    answer: (mu0 - z*error, mu0 + z*error)
    check: |
      (root(cdf(Normal(mu0, sigma^2/n), u) - alpha/2, u, mu0 - 9, mu0), root(cdf(Normal(mu0, sigma^2/n), u) - 1 + alpha/2, u, mu0, mu0 + 9))
    hint: Find the critical values of $Z$, and turn them into values of $\bar{x}$.
    mistakes:
      - answer: (mu0 - z_one*error, mu0 + z_one*error)
        feedback: That puts $\alpha$ in each tail. A two-sided test shares it between them.
      - answer: (xbar - z*error, xbar + z*error)
        feedback: |
          That is a confidence interval for $\mu$. The test's limits are centred on the null mean.
  - name: p
    type: probability
    skills: [3.3-p-value]
    prompt: Find the $p$-value.
    answer: 2*(1 - Phi(abs(Z)))
    check:
      - P(abs(M - mu0) >= abs(xbar - mu0))
      - 2*quad(pdf(Normal(0, sigma^2/n), u), u, abs(xbar - mu0), inf)
    hint: Under $H_0$, how likely is a statistic at least this far from zero?
    mistakes:
      - answer: 1 - Phi(abs(Z))
        feedback: That is one tail. A drift the other way would be just as extreme.
  - name: verdict
    type: choice
    prompt: What does the test conclude?
    shuffle: false
    options:
      - text: Reject $H_0$. There is evidence of a drift.
        correct: p < alpha or not keep[0] <= xbar <= keep[1]
        check: not keep[0] < xbar < keep[1]
      - text: Do not reject $H_0$. There is not enough evidence of a drift.
        correct: p >= alpha or keep[0] <= xbar <= keep[1]
        check: keep[0] < xbar < keep[1]
      - text: The mean is proved to be {@ mu0 @}.
        feedback: A small drift could easily go unnoticed. A test never proves $H_0$.
    hint: Compare the $p$-value with the level. Part (c) should agree.
solution: |
  **(a)** $\Var\bar{X} = {@ sigma^2 @}/{@ n @}$, so the standard deviation is ${@ error @}$.

  **(b)** $\bar{x} = {@ n*xbar @}/{@ n @} = {@ xbar @}$, so

  $$z = \frac{{@ xbar @} - {@ mu0 @}}{{@ error @}} = {@ Z @}.$$

  **(c)** Each tail holds ${@ alpha/2 @}$, so $H_0$ is kept when $|Z| \le {@ fixed(z, 3) @}$. That is when $\bar{x}$ lies in

  $${@ mu0 @} \pm {@ fixed(z, 3) @} \times {@ error @} \approx {@ fixed(keep, 3) @}.$$

  **(d)** Both tails count as extreme, so $p = 2(1 - \Phi({@ size @})) = {@ fixed(p, 4) @}$.

  {@ plot_density(Normal(0, 1), shade=[(-inf, -size), (size, inf)], xlabel="z") @}

  **(e)** The $p$-value is {@ "below" if size > z else "above" @} ${@ alpha @}$, and in agreement $\bar{x}$ is
  {@ "outside" if size > z else "inside" @} the interval in (c). We {@ "reject" if size > z else "do not reject" @} $H_0$.
