title: A one-sided z test
skills: [3.3-z-test]
difficulty: 1
parameters: |
  story, things, unit, side, low, high = choice([
    ("A customer suspects that a café underfills its cups.", "volumes", "ml", -1, 24, 35),
    ("A coach believes that a new routine has cut a squad's mean circuit time.", "times", "seconds", -1, 15, 24),
    ("A farmer hopes that a new feed has raised the mean weight of her chicks.", "weights", "grams", 1, 30, 45),
    ("A maker claims that a new motor runs for longer on one charge.", "running times", "minutes", 1, 12, 20)])
  mu0 = 10*randint(low, high)
  n, sigma = choice([(4, 6), (4, 10), (9, 6), (9, 12), (16, 8), (16, 12), (25, 10), (25, 15)])
  se = sigma/sqrt(n)
  size = choice([0.8, 1.1, 1.4, 1.5, 1.8, 2.1, 2.5, 2.8])
  xbar = mu0 + side*size*se
  alpha = choice([0.1, 0.05, 0.01])
  z = quantile(Normal(0, 1), 1 - alpha)
  more = ">" if side == 1 else "<"
model: |
  total ~ Normal(n*mu0, n*sigma^2)
  M = total/n
statement: |
  {@ story @} The {@ things @} are normal with mean $\mu$ and known standard deviation {@ sigma @} {@ unit @}.
  A random sample of {@ n @} has mean {@ xbar @} {@ unit @}. Test $H_0\colon \mu = {@ mu0 @}$ against
  $H_1\colon \mu {@ more @} {@ mu0 @}$ at the {@ 100*alpha @}% level.

  Upper points of $N(0, 1)$: $z_{0.1} = 1.282$, $z_{0.05} = 1.645$, $z_{0.025} = 1.960$, $z_{0.01} = 2.326$, $z_{0.005} = 2.576$.
parts:
  - name: Z
    type: number
    prompt: Find the value of the $z$ statistic, with its sign.
    answer: sqrt(n)*(xbar - mu0)/sigma
    check: (xbar - E(M))/sqrt(Var(M))
    hint: By how many standard errors does $\bar{x}$ exceed the null mean?
    mistakes:
      - answer: (xbar - mu0)/sigma
        feedback: The factor $\sqrt{n}$ is missing. The standard error of a mean is $\sigma/\sqrt{n}$.
  - name: crit
    type: number
    prompt: The test rejects $H_0$ when $Z {@ more @} c$. Find $c$.
    answer: side*z
    check:
      - Quantile((M - mu0)/se, 1 - alpha if side == 1 else alpha)
      - root(Phi(-side*u) - alpha, u, -5, 5)
    hint: Under $H_0$ the rejection region must have probability ${@ alpha @}$.
    mistakes:
      - answer: side*quantile(Normal(0, 1), 1 - alpha/2)
        feedback: That is for a two-sided test. Here all of $\alpha$ lies in one tail.
      - answer: -side*z
        feedback: Check the sign. Sketch the tail in which the test rejects.
  - name: verdict
    type: choice
    prompt: What does the test conclude?
    shuffle: false
    options:
      - text: Reject $H_0$.
        correct: side*Z > side*crit
        check: P(side*M >= side*xbar) < alpha
      - text: Do not reject $H_0$.
        correct: side*Z <= side*crit
        check: P(side*M >= side*xbar) > alpha
      - text: $H_0$ is proved.
        feedback: A test can fail to reject a hypothesis, but never proves it.
    hint: Does your statistic lie in the rejection region?
solution: |
  **(a)** The standard error is ${@ sigma @}/\sqrt{{@ n @}} = {@ se @}$, so

  $$z = \frac{{@ xbar @} - {@ mu0 @}}{{@ se @}} = {@ Z @}.$$

  **(b)** Only {@ "high" if side == 1 else "low" @} values favour $H_1$, so the whole {@ 100*alpha @}% goes in that tail:
  reject when $Z {@ more @} {@ fixed(crit, 3) @}$.

  {@ plot_density(Normal(0, 1), shade=(z, inf) if side == 1 else (-inf, -z), xlabel="z") @}

  **(c)** The statistic is {@ "inside" if size > z else "outside" @} the shaded region, so we
  {@ "reject $H_0$: there is" if size > z else "do not reject $H_0$: there is not enough" @} evidence at the
  {@ 100*alpha @}% level that $\mu {@ more @} {@ mu0 @}$.
