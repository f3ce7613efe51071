title: An interval from the largest value
skills: [3.5-coverage]
difficulty: 3
parameters: |
  n = choice([2, 3, 4])
  c = choice([5/4, 4/3, 3/2, 2])
  r = choice([4, 5, 10] if n == 2 else [5/2, 3, 4] if n == 3 else [2, 5/2, 3])
  require(r != c)
  level = 1 - 1/r^n
  top = randint(4, 18)
  u = symbol(0, 1)
model: |
  waits ~ iid(Uniform(0, 7), n)
  M = max(waits)
statement: |
  A shuttle runs every $\theta$ minutes, so a passenger's wait is $U[0, \theta]$. Let $M$ be the maximum of
  {@ n @} independent waits. We want a confidence interval for the unknown $\theta$.
parts:
  - name: G
    type: expression
    prompt: Find $P(M/\theta \le u)$ in terms of $u$, for $0 \le u \le 1$.
    answer: u^n
    check: P(M/7 <= u)
    hint: The longest wait is at most $u\theta$ exactly when every wait is.
    mistakes:
      - answer: 1 - (1 - u)^n
        feedback: That is for the shortest wait. For the longest, all of the waits must be small.
  - name: cover
    type: probability
    prompt: Find the probability that the interval from $M$ to ${@ frac(c) @}M$ contains $\theta$.
    answer: 1 - subs(G, u, 1/c)
    check: P(M < 7 < c*M)
    hint: $M \le \theta$ always. Rewrite the other inequality in terms of $M/\theta$.
    mistakes:
      - answer: 1/c^n
        feedback: That is the probability that the whole interval lies below $\theta$.
  - name: ci
    type: interval
    unit: minutes
    prompt: |
      The longest wait is {@ top @} minutes. Give the confidence interval of the form $(M, kM)$
      whose confidence level is exactly ${@ frac(level) @}$.
    answer: (top, top/root(G - (1 - level), u, 0, 1))
    does_not_follow: [cover]
    check: (top, top*Quantile(7/M, level))
    hint: Repeat (b) with a general $k$, and solve for $k$.
    mistakes:
      - answer: (top, top/level^(1/n))
        feedback: |
          That interval misses $\theta$ with the stated probability. It should cover with that
          probability.
  - name: meaning
    type: choice
    prompt: What does that confidence level describe?
    options:
      - text: How often intervals made in this way contain the fixed $\theta$.
        correct: true
      - text: How often $\theta$, varying at random, falls in this fixed interval.
        feedback: The timetable does not change from sample to sample. The longest wait does.
      - text: The share of passengers whose waits fall in this interval.
        feedback: The interval is for the parameter. None of the observed waits exceeds its lower end.
    hint: In the calculation in (b), which quantity was random?
solution: |
  **(a)** Each wait is at most $u\theta$ with probability $u$, independently, so $P(M/\theta \le u) = {@ G @}$.
  This does not involve $\theta$, so $M/\theta$ is a pivot.

  **(b)** $M \le \theta$ always, and $\theta < kM$ exactly when $M/\theta > 1/k$. So the coverage is $1 - k^{-{@ n @}}$, which for
  $k = {@ frac(c) @}$ is ${@ frac(cover) @}$.

  **(c)** We need $k^{-{@ n @}} = {@ frac(1 - level) @}$, so $k = {@ r @}$. The interval is $({@ top @}, {@ r*top @})$.

  **(d)** The probability was worked out over $M$, with $\theta$ fixed. It is the long-run share of such intervals that cover $\theta$.
