title: Reading an interval backwards
skills: [3.5-z-interval]
difficulty: 2
parameters: |
  what = choice(["commuting time, in minutes, of a firm's staff", "weight, in grams, of the eggs from a farm", "mark of the candidates in an examination"])
  xbar = randint(480, 680)/10
  n, sigma = choice([(16, 8), (25, 10), (36, 12), (100, 5), (64, 4), (16, 12), (9, 6)])
  se = sigma/sqrt(n)
  k = choice([1.2, 1.4, 1.5, 1.8, 2.2, 2.4])
  lo, hi = (xbar - k*se, xbar + k*se)
  level = choice([90, 95, 99])
  z = quantile(Normal(0, 1), (1 + level/100)/2)
model: |
  M ~ Normal(55, sigma^2/n)
statement: |
  A report gives $({@ lo @}, {@ hi @})$ as a confidence interval for the mean {@ what @}, but omits the level.
  It is the usual two-sided $z$ interval, from a normal sample of size {@ n @} with known $\sigma = {@ sigma @}$.

  Use tables for $\Phi$. Upper points of $N(0, 1)$: $z_{0.1} = 1.282$, $z_{0.05} = 1.645$, $z_{0.025} = 1.960$, $z_{0.01} = 2.326$, $z_{0.005} = 2.576$.
parts:
  - name: centre
    type: number
    prompt: Find the sample mean.
    answer: (lo + hi)/2
    exact: true
    check: argmax(-(u - lo)^2 - (u - hi)^2, u, 40, 80)
    follow_if: lo < centre < hi
    hint: The interval reaches equally far on each side of $\bar{x}$.
  - name: confidence
    type: probability
    prompt: Find the confidence level $1 - \alpha$, as a probability.
    answer: 2*Phi((hi - centre)/se) - 1
    check: P(M - (hi - lo)/2 < 55 < M + (hi - lo)/2)
    hint: How many standard errors is it from the centre to either end?
    mistakes:
      - answer: Phi(k)
        feedback: That leaves out only one tail. The interval can miss on either side.
      - answer: 2*Phi(2*k) - 1
        feedback: Use the half-width, from the centre to one end, not the whole width.
      - answer: 2*Phi(k/sqrt(n)) - 1
        feedback: Divide the half-width by $\sigma/\sqrt{n}$, not by $\sigma$.
  - name: ci
    type: interval
    prompt: Give the two-sided {@ level @}% confidence interval from the same data.
    answer: (centre - z*se, centre + z*se)
    check: (xbar + 55 - Quantile(M, (1 + level/100)/2), xbar + 55 - Quantile(M, (1 - level/100)/2))
    hint: The centre and the standard error stay the same. Only the multiplier changes.
    mistakes:
      - answer: |
          (centre - quantile(Normal(0, 1), level/100)*se, centre + quantile(Normal(0, 1), level/100)*se)
        feedback: That leaves $\alpha$ in each tail. The two tails must share it.
solution: |
  **(a)** The sample mean is the midpoint: $({@ lo @} + {@ hi @})/2 = {@ centre @}$.

  **(b)** The half-width is ${@ k*se @}$ and the standard error is ${@ sigma @}/\sqrt{{@ n @}} = {@ se @}$, so
  $z_{\alpha/2} = {@ k*se @}/{@ se @} = {@ k @}$. The level is the area between $\pm{@ k @}$:

  $$2\Phi({@ k @}) - 1 = {@ fixed(confidence, 4) @}.$$

  **(c)** Change the multiplier:

  $${@ centre @} \pm {@ fixed(z, 3) @} \times {@ se @} \approx {@ fixed(ci, 3) @}.$$
