title: An interval for a mean
skills: [3.5-z-interval]
difficulty: 1
parameters: |
  what, unit, low, high = choice([("fat content of a brand of cheese", "g per kg", 280, 340),
    ("resting pulse of a club's runners", "beats a minute", 52, 66), ("daily water use of a town's households", "litres", 300, 380)])
  xbar = randint(low, high)
  n, sigma = choice([(4, 6), (9, 6), (9, 12), (16, 8), (16, 12), (25, 10), (36, 12), (64, 4), (100, 5)])
  level = choice([90, 95, 99])
  alpha = 1 - level/100
  z = quantile(Normal(0, 1), 1 - alpha/2)
  se = sigma/sqrt(n)
  factor = choice([4, 9, 16])
  around(h) = (xbar - h, xbar + h)
statement: |
  Measurements of the {@ what @} are normal, with unknown mean $\mu$ and known standard deviation {@ sigma @} {@ unit @}.
  A random sample of {@ n @} has mean {@ xbar @}.

  Upper points of $N(0, 1)$: $z_{0.1} = 1.282$, $z_{0.05} = 1.645$, $z_{0.025} = 1.960$, $z_{0.01} = 2.326$, $z_{0.005} = 2.576$.
parts:
  - name: ci
    type: interval
    prompt: Give the usual two-sided {@ level @}% confidence interval for $\mu$.
    answer: (xbar - z*se, xbar + z*se)
    check: |
      (root(cdf(Normal(u, sigma^2/n), xbar) - 1 + alpha/2, u, xbar - 20, xbar), root(cdf(Normal(u, sigma^2/n), xbar) - alpha/2, u, xbar, xbar + 20))
    hint: Go $z_{\alpha/2}$ standard errors each side of $\bar{x}$.
    mistakes:
      - answer: around(quantile(Normal(0, 1), 1 - alpha)*se)
        feedback: That leaves $\alpha$ in each tail. The two tails must share it.
      - answer: around(z*sigma/n)
        feedback: The standard error is $\sigma/\sqrt{n}$, not $\sigma/n$.
      - answer: around(z*sigma)
        feedback: That uses the spread of one measurement. A mean of {@ n @} varies less.
      - answer: around(z*se/2)
        feedback: $z_{\alpha/2}\,\sigma/\sqrt{n}$ is the distance to each end, not the whole width.
  - name: width
    type: number
    prompt: |
      How wide, from end to end, would the {@ level @}% interval be with a sample of {@ factor*n @}?
    answer: (ci[1] - ci[0])/sqrt(factor)
    check: root(2*cdf(Normal(0, sigma^2/(factor*n)), u/2) - 1 - level/100, u, 0, 20)
    hint: How does the standard error change when $n$ is multiplied by {@ factor @}?
    mistakes:
      - answer: (ci[1] - ci[0])/factor
        feedback: The width shrinks like $1/\sqrt{n}$, not like $1/n$.
      - answer: (ci[1] - ci[0])/(2*sqrt(factor))
        feedback: That is the half-width, from the centre to one end.
solution: |
  **(a)** The standard error is ${@ sigma @}/\sqrt{{@ n @}} = {@ se @}$. Each tail holds ${@ alpha/2 @}$, so the interval is

  $${@ xbar @} \pm {@ fixed(z, 3) @} \times {@ se @} \approx {@ fixed(ci, 3) @}.$$

  **(b)** The sample is {@ factor @} times as large, so the standard error is divided by {@ sqrt(factor) @}. The width becomes

  $$\frac{2 \times {@ fixed(z, 3) @} \times {@ se @}}{{@ sqrt(factor) @}} \approx {@ width @}.$$
