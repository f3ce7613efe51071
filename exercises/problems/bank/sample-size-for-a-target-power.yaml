title: A sample size for a target power
skills: [3.6-n-power]
difficulty: 2
parameters: |
  what, unit, low, high = choice([("blood pressure of patients on a new diet", "mmHg", 125, 145),
    ("reading score of pupils taught by a new method", "points", 90, 110), ("life of a cutting tool with a new coating", "hours", 60, 90)])
  mu0 = randint(low, high)
  effect = choice([2, 4, 6])
  sigma = effect*choice([1.5, 2, 2.5, 3])
  side = choice([-1, 1])
  alpha, z_two, z_one = choice([(0.05, 1.96, 1.645), (0.01, 2.576, 2.326)])
  target, z_b = choice([(0.8, 0.842), (0.9, 1.282), (0.95, 1.645)])
  bound(z) = (z*sigma/effect)^2
  require(all([0.08 < bound(z + z_b) % 1 < 0.92 for z in [z_one, z_two]]))
  shift(m) = effect*sqrt(m)/sigma
statement: |
  The {@ what @} is normal with mean $\mu$ and standard deviation {@ sigma @} {@ unit @}. A study will make a $z$ test of
  $H_0\colon \mu = {@ mu0 @}$ at the {@ 100*alpha @}% level. It must have power at least ${@ target @}$ when $\mu = {@ mu0 + side*effect @}$.

  Use these upper points of $N(0, 1)$: $z_{0.2} = 0.842$, $z_{0.1} = 1.282$, $z_{0.05} = 1.645$, $z_{0.025} = 1.960$,
  $z_{0.01} = 2.326$, $z_{0.005} = 2.576$.
parts:
  - name: n_two
    type: integer
    prompt: |
      Find the smallest sample size if the alternative is $\mu \ne {@ mu0 @}$. Ignore the tiny
      chance of rejecting in the far tail.
    answer: ceil(bound(z_two + z_b))
    check: |
      ceil(root(Phi(shift(m) - Phiinv(1 - alpha/2)) + Phi(-shift(m) - Phiinv(1 - alpha/2)) - target, m, 1, 400))
    hint: |
      The statistic's mean, $\sqrt{n}\,|\mu_1 - \mu_0|/\sigma$ from zero, must lie $z_\beta$ beyond
      the critical value.
    mistakes:
      - answer: ceil(bound(z_two))
        feedback: |
          That only brings the statistic's mean up to the critical value, for a power of one half.
          Allow for $z_\beta$ too.
      - answer: ceil(bound(z_one + z_b))
        feedback: That uses the one-sided critical value. This test has $\alpha/2$ in each tail.
      - answer: floor(bound(z_two + z_b))
        feedback: With that many the power is just short of the target. Round up.
  - name: n_one
    type: integer
    prompt: |
      Find the smallest sample size if the alternative is instead
      $\mu {@ ">" if side == 1 else "<" @} {@ mu0 @}$.
    answer: ceil(bound(z_one + z_b))
    check: ceil(root(Phi(shift(m) - Phiinv(1 - alpha)) - target, m, 1, 400))
    hint: Only the critical value changes.
    mistakes:
      - answer: ceil(bound(z_one))
        feedback: That gives a power of only one half. Allow for $z_\beta$ too.
      - answer: ceil(bound(z_two + z_b))
        feedback: A one-sided test puts all of $\alpha$ in one tail.
      - answer: floor(bound(z_one + z_b))
        feedback: With that many the power is just short of the target. Round up.
solution: |
  **(a)** At the alternative the statistic is normal with variance 1, and its mean lies
  $\delta = {@ effect @}\sqrt{n}/{@ sigma @}$ from zero. Ignoring the far tail, the power is $\Phi(\delta - z_{\alpha/2})$.
  This reaches ${@ target @}$ when $\delta \ge z_{\alpha/2} + z_\beta$, with $\beta = {@ 1 - target @}$. So

  $$\begin{aligned} n &\ge \left(\frac{({@ z_two @} + {@ z_b @}) \times {@ sigma @}}{{@ effect @}}\right)^2 \\ &\approx {@ fixed(bound(z_two + z_b), 2) @}, \end{aligned}$$

  and rounding up gives $n = {@ n_two @}$.

  **(b)** Replace ${@ z_two @}$ by $z_\alpha = {@ z_one @}$. The bound becomes ${@ fixed(bound(z_one + z_b), 2) @}$, so $n = {@ n_one @}$.
  A one-sided test reaches the same power with fewer observations.
