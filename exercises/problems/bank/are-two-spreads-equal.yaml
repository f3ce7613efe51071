title: Are the two spreads equal?
skills: [3.3-f-test]
difficulty: 3
parameters: |
  story = choice(["Two balances, X and Y, each weigh the same object several times, in mg.",
    "Two lathes, X and Y, make pins whose lengths are measured in micrometres.",
    "Two ovens, X and Y, have their temperatures read on several occasions, in degrees."])
  n, m = sample([6, 7, 9, 11, 13], 2)
  small = choice([2, 4, 5])
  times = choice([1.5, 2, 2.5, 3, 5, 6, 8, 10])
  vx, vy = shuffle([small, small*times])
  alpha = choice([0.1, 0.05])
  point(u, v) = quantile(F(u, v), 1 - alpha/2)
  pairs = sorted([(n - 1, m - 1), (m - 1, n - 1), (n, m), (m, n)])
  low = quantile(F(n - 1, m - 1), alpha/2)
  high = point(n - 1, m - 1)
  require(abs(vx/vy/low - 1) > 0.1 and abs(vx/vy/high - 1) > 0.1)
model: |
  U ~ ChiSquared(n - 1)
  V ~ ChiSquared(m - 1)
  R = (U/(n - 1))/(V/(m - 1))
statement: |
  {@ story @} The two sets of results are independent normal samples, with sizes {@ n @} for X and {@ m @} for Y, and

  $$\begin{aligned} \textstyle\sum (x_i - \bar{x})^2 &= {@ (n - 1)*vx @}, \\ \textstyle\sum (y_i - \bar{y})^2 &= {@ (m - 1)*vy @}. \end{aligned}$$

  Test $H_0\colon \sigma_X^2 = \sigma_Y^2$ against $H_1\colon \sigma_X^2 \ne \sigma_Y^2$ at the {@ 100*alpha @}% level, with equal tails.
  These points have area ${@ alpha/2 @}$ to their right.

  {@ table([["$F(" + tex(u) + ", " + tex(v) + ")$", fixed(point(u, v), 2)] for u, v in pairs], columns=["distribution", "point"]) @}
parts:
  - name: ratio
    type: number
    prompt: Find the value of the $F$ statistic, with X in the numerator.
    answer: vx/vy
    check: |
      argmax(-(n - 1)*log(u) - (n - 1)*vx/u, u, 0.5, 100)/argmax(-(m - 1)*log(u) - (m - 1)*vy/u, u, 0.5, 100)
    follow_if: ratio > 0
    hint: Find the two sample variances first.
    mistakes:
      - answer: sqrt(vx/vy)
        feedback: The statistic is a ratio of variances, not of standard deviations.
      - answer: (n - 1)*vx/((m - 1)*vy)
        feedback: Divide each sum of squares by its degrees of freedom first.
      - answer: (n - 1)*vx*m/((m - 1)*vy*n)
        feedback: A sample variance divides by one less than the sample size.
  - name: keep
    type: interval
    prompt: |
      Give the interval of values of this statistic for which $H_0$ is not rejected. You may leave a
      reciprocal as a fraction.
    answer: (low, high)
    tolerance: 0.005
    check:
      - (Quantile(R, alpha/2), Quantile(R, 1 - alpha/2))
      - (root(cdf(F(n - 1, m - 1), u) - alpha/2, u, 0.01, 1), root(cdf(F(m - 1, n - 1), 1/u) - alpha/2, u, 1, 20))
    points: 2
    hint: For the lower limit, use the fact that the reciprocal of an $F(a, b)$ variable is $F(b, a)$.
    mistakes:
      - answer: (1/high, high)
        feedback: |
          The upper limit is right. For the lower one, swap the degrees of freedom before taking the
          reciprocal.
      - answer: (1/high, point(m - 1, n - 1))
        feedback: The degrees of freedom are the wrong way round. Those of the numerator, X, come first.
      - answer: (quantile(F(n, m), alpha/2), point(n, m))
        feedback: Each sample loses a degree of freedom to its own mean.
  - name: verdict
    type: choice
    prompt: What does the test conclude?
    shuffle: false
    options:
      - text: Reject $H_0$. There is evidence that the variances differ.
        correct: not keep[0] <= ratio <= keep[1]
        check: min(P(R < vx/vy), P(R > vx/vy)) < alpha/2
      - text: Do not reject $H_0$. There is not enough evidence that they differ.
        correct: keep[0] <= ratio <= keep[1]
        check: min(P(R < vx/vy), P(R > vx/vy)) > alpha/2
      - text: The variances are proved to be equal.
        feedback: Small samples say little about variances. A test never proves $H_0$.
    hint: A ratio that is very small counts against $H_0$, as does one that is very large.
  - name: robust
    type: choice
    prompt: |
      Suppose instead that the measurements were far from normal, exponential say. Would this test
      still have about its stated level?
    options:
      - text: No, not even with large samples.
        correct: true
      - text: Yes, provided that both samples are large.
        feedback: |
          Large samples rescue the $t$ test. But the spread of a sample variance depends on the
          population's tails, whatever the sample size.
      - text: Yes, whatever the sample sizes.
        feedback: The $F$ distribution comes from $\chi^2$ variables, and those come from normal data.
    hint: Does the variance of $S^2$ depend only on $\sigma^2$ and $n$, as that of $\bar{X}$ does?
solution: |
  **(a)** $s_X^2 = {@ (n - 1)*vx @}/{@ n - 1 @} = {@ vx @}$ and $s_Y^2 = {@ (m - 1)*vy @}/{@ m - 1 @} = {@ vy @}$, so
  $F = s_X^2/s_Y^2 = {@ ratio @}$.

  **(b)** Under $H_0$ the statistic is $F({@ n - 1 @}, {@ m - 1 @})$, whose upper point is ${@ fixed(high, 2) @}$. The lower point is
  the reciprocal of the upper point of $F({@ m - 1 @}, {@ n - 1 @})$, with the degrees of freedom swapped:
  $1/{@ fixed(point(m - 1, n - 1), 2) @} \approx {@ sigfig(low, 3) @}$.

  **(c)** The statistic is {@ "between" if low < ratio < high else "outside" @} these limits, so we
  {@ "do not reject" if low < ratio < high else "reject" @} $H_0$.

  **(d)** No. The variance of $S^2$ depends on the population's fourth moment, and the $F$ distribution assumes the normal value
  of it. With exponential data, a two-sided test at a nominal 5% rejects a true $H_0$ about a third of the time in large samples.
