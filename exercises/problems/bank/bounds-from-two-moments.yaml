title: Bounds from two moments
skills: [3.7-chebyshev]
difficulty: 2
parameters: |
  what = choice(["number of orders that a warehouse receives in an hour", "time, in seconds, that a server takes over a job",
    "monthly rainfall, in mm, at a weather station"])
  mu = 10*randint(4, 9)
  sigma = choice([4, 6, 8, 10])
  high = mu*choice([3/2, 2, 5/2, 3])
  k, j = sample([3/2, 2, 5/2, 3, 4], 2)
  require(max(k, j)*sigma < mu)
statement: |
  The {@ what @} is a non-negative random variable $X$ with mean {@ mu @} and variance {@ sigma^2 @}. Nothing else is known about its distribution.
parts:
  - name: markov
    type: probability
    prompt: What upper bound does Markov's inequality, applied to $X$, give for $P(X \ge {@ high @})$?
    answer: mu/high
    check: root(mean(Discrete([0, high], [1 - u, u])) - mu, u, 0, 1)
    hint: Markov's inequality uses the mean alone.
    mistakes:
      - answer: 1 - mu/high
        feedback: That is a lower bound for the opposite event.
      - answer: sigma^2/(high - mu)^2
        feedback: That bound is valid, but it is Chebyshev's. Markov's does not use the variance.
  - name: far
    type: probability
    prompt: What upper bound does Chebyshev's inequality give for $P(|X - {@ mu @}| \ge {@ k*sigma @})$?
    answer: 1/k^2
    check: root(var(Discrete([mu - k*sigma, mu, mu + k*sigma], [u/2, 1 - u, u/2])) - sigma^2, u, 0, 1)
    hint: How many standard deviations is the distance?
    mistakes:
      - answer: 1/k
        feedback: Chebyshev's bound at $k$ standard deviations is $1/k^2$, not $1/k$.
      - answer: 1 - 1/k^2
        feedback: |
          That is a lower bound for being close to the mean. This event is about being far from it.
  - name: near
    type: probability
    prompt: |
      What bound does Chebyshev's inequality give for
      $P({@ mu - j*sigma @} < X < {@ mu + j*sigma @})$?
    answer: 1 - 1/j^2
    check: |
      root(var(Discrete([mu - j*sigma, mu, mu + j*sigma], [(1 - u)/2, u, (1 - u)/2])) - sigma^2, u, 0, 1)
    hint: Bound the complement first.
    mistakes:
      - answer: 1/j^2
        feedback: That bounds the chance of falling outside this range.
      - answer: 1 - 1/j
        feedback: Chebyshev's bound at $k$ standard deviations involves $1/k^2$, not $1/k$.
  - name: direction
    type: choice
    prompt: How is the true probability in (c) related to that bound?
    shuffle: false
    options:
      - text: It is at least the bound.
        correct: true
      - text: It is at most the bound.
        feedback: Taking the complement reverses an inequality.
      - text: It must equal the bound.
        feedback: Many distributions have this mean and variance, and they give different probabilities.
    hint: Chebyshev's inequality says that large deviations cannot be too likely.
solution: |
  **(a)** For non-negative $X$, $P(X \ge a) \le E[X]/a$. Here that is ${@ mu @}/{@ high @} = {@ frac(markov) @}$.

  **(b)** The standard deviation is {@ sigma @}, so the distance {@ k*sigma @} is $k = {@ k @}$ of them. The bound is $1/k^2 = {@ frac(far) @}$.

  **(c)** The range is ${@ j @}$ standard deviations either side of the mean. The chance of falling outside it is at most ${@ frac(1/j^2) @}$, so

  $$P({@ mu - j*sigma @} < X < {@ mu + j*sigma @}) \ge {@ frac(near) @}.$$

  **(d)** This is a lower bound, and is often far below the truth, because it must hold for every distribution with these two moments.
