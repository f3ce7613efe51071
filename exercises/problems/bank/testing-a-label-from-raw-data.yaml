title: Testing a stated mean from raw data
skills: [3.3-t-test]
difficulty: 3
parameters: |
  claim, unit, things, low, high = choice([
    ("A label gives the mean caffeine content of a drink as", "mg", "cans", 70, 95),
    ("A timetable gives the mean time of a ferry crossing as", "minutes", "crossings", 55, 80),
    ("A catalogue gives the mean height of a variety of lily as", "cm", "plants", 60, 90)])
  mu0 = randint(low, high)
  pattern = choice([[-7, -3, 5, 5], [-13, -1, 3, 11], [-3, -2, -1, -1, 0, 0, 2, 2, 3], [-5, -3, -1, -1, 0, 1, 1, 3, 5],
    [-4, -3, -2, -1, 0, 0, 1, 4, 5], [-6, -4, -3, -1, 0, 1, 2, 5, 6], [-9, -6, -4, -2, 0, 1, 5, 5, 10]])
  n = len(pattern)
  flip = choice([-1, 1])
  gap = choice([-1, 1])*round(choice([1.3, 1.8, 2.2, 2.8, 3.6, 4])*sd(pattern)/sqrt(n))
  xbar = mu0 + gap
  data = shuffle([xbar + flip*d for d in pattern])
  alpha = choice([0.1, 0.05, 0.01])
  point(v, area) = quantile(StudentT(v), 1 - area)
  crit = point(n - 1, alpha/2)
  require(abs(sqrt(n)*abs(gap)/sd(data) - crit) > 0.1)
  z = quantile(Normal(0, 1), 1 - alpha/2)
model: |
  xs ~ iid(Normal(mu0, 9), n)
  pivot = (mean(xs) - mu0)/sqrt(var(xs)/n)
statement: |
  {@ claim @} {@ mu0 @} {@ unit @}. A random sample of {@ n @} {@ things @} gives these values:

  {@ data @}.

  Assume that they are normal, with unknown mean $\mu$ and unknown variance. Test $H_0\colon \mu = {@ mu0 @}$
  against $H_1\colon \mu \ne {@ mu0 @}$ at the {@ 100*alpha @}% level. These points of $t_\nu$ have the stated area to their right.

  {@ table([fixed([point(v, alpha), point(v, alpha/2)], 3) for v in [n - 1, n]], columns=[alpha, alpha/2], rows=[n - 1, n], corner="$\nu$") @}
parts:
  - name: s2
    type: number
    prompt: Find the sample variance $s^2$.
    answer: var(data)
    check: sum([(u - v)^2 for u in data for v in data])/(2*n*(n - 1))
    follow_if: s2 > 0
    hint: Find $\bar{x}$, then add up the squared deviations from it.
    mistakes:
      - answer: var(data)*(n - 1)/n
        feedback: The sample variance divides by $n - 1$, not by $n$.
      - answer: sum([(u - mu0)^2 for u in data])/(n - 1)
        feedback: Measure the deviations from the sample mean, not from the stated mean.
  - name: T
    type: number
    prompt: Find the value of the $t$ statistic, with its sign.
    answer: sqrt(n)*(xbar - mu0)/sqrt(s2)
    check: sign(gap)*sqrt((n - 1)*(sum([(u - mu0)^2 for u in data])/sum([d^2 for d in pattern]) - 1))
    hint: Divide $\bar{x} - \mu_0$ by the estimated standard error.
    mistakes:
      - answer: (xbar - mu0)/sqrt(s2)
        feedback: The factor $\sqrt{n}$ is missing. The standard error is $s/\sqrt{n}$.
      - answer: sqrt(n)*(xbar - mu0)/s2
        feedback: Divide by $s$, not by $s^2$.
  - name: keep
    type: interval
    prompt: Give the interval of values of the $t$ statistic for which $H_0$ is not rejected.
    answer: (-crit, crit)
    check: (Quantile(pivot, alpha/2), Quantile(pivot, 1 - alpha/2))
    hint: Choose the degrees of freedom, and share $\alpha$ between the two tails.
    mistakes:
      - answer: (-z, z)
        feedback: |
          Those are normal points. With an estimated variance the statistic has a $t$ distribution.
      - answer: (-point(n, alpha/2), point(n, alpha/2))
        feedback: One degree of freedom is spent on estimating the mean.
      - answer: (-point(n - 1, alpha), point(n - 1, alpha))
        feedback: That puts $\alpha$ in each tail. A two-sided test shares it between them.
  - name: verdict
    type: choice
    prompt: What does the test conclude?
    shuffle: false
    options:
      - text: Reject $H_0$. There is evidence that the stated mean is wrong.
        correct: not keep[0] <= T <= keep[1]
        check: 2*cdf(StudentT(n - 1), -abs(T)) < alpha
      - text: Do not reject $H_0$. The data are consistent with the stated mean.
        correct: keep[0] <= T <= keep[1]
        check: 2*cdf(StudentT(n - 1), -abs(T)) > alpha
      - text: The stated mean is proved to be right.
        feedback: A test can fail to reject a hypothesis, but never proves it.
    hint: Does your statistic lie inside your interval?
solution: |
  **(a)** The values add up to {@ n*xbar @}, so $\bar{x} = {@ xbar @}$. The deviations from it are
  {@ [u - xbar for u in data] @}, and their squares add up to {@ (n - 1)*s2 @}. So
  $s^2 = {@ (n - 1)*s2 @}/{@ n - 1 @} = {@ s2 @}$.

  **(b)** With $s = {@ sqrt(s2) @}$,

  $$t = \frac{\sqrt{{@ n @}}\,({@ xbar @} - {@ mu0 @})}{{@ sqrt(s2) @}} = {@ T @}.$$

  **(c)** Under $H_0$ the statistic is $t_{{@ n - 1 @}}$. With ${@ alpha/2 @}$ in each tail, $H_0$ is kept on ${@ fixed(keep, 3) @}$.

  {@ plot_density(StudentT(n - 1), shade=[(-inf, -crit), (crit, inf)], xlabel="t") @}

  **(d)** The statistic is {@ "outside" if abs(T) > crit else "inside" @} this interval, so we
  {@ "reject" if abs(T) > crit else "do not reject" @} $H_0$ at the {@ 100*alpha @}% level.
