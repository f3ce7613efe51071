title: Estimating the gap between departures
skills: [3.2-mle-new, 3.2-likelihood]
difficulty: 2
parameters: |
  n = randint(4, 6)
  data = sample(range(1, 16), n)
  top = max(data)
  require(data[-1] != top and 2*mean(data) != top)
  vehicle = choice(["tram", "ferry", "shuttle bus"])
  theta = symbol(0.5, top + 8)
  product_at(u) = prod([1/u if k <= u else 0 for k in data])
statement: |
  A {@ vehicle @} leaves every $\theta$ minutes, where $\theta$ is unknown. The waits of passengers on different
  days are independent, with density $1/\theta$ for $0 \le x \le \theta$ and 0 otherwise. The waits on {@ n @} days were

  $${@ data @}.$$
parts:
  - name: L
    type: expression
    skills: [3.2-likelihood]
    points: 2
    prompt: Give the likelihood $L(\theta)$ of these data for all $\theta > 0$.
    answer: 0 if theta < top else 1/theta^n
    check: product_at(theta)
    hint: Multiply the densities. What is a density if its wait is longer than $\theta$?
    mistakes:
      - answer: 1/theta^n
        feedback: That holds only when $\theta$ is large enough for every one of these waits to be possible.
      - answer: 0 if theta < top else 1/theta
        feedback: Each wait brings its own factor.
      - answer: 0 if theta < top else n/theta
        feedback: The densities of independent observations multiply. They do not add.
  - name: mle
    type: number
    unit: minutes
    skills: [3.2-mle-new]
    prompt: Find the maximum likelihood estimate of $\theta$.
    answer: top
    follow_through: argmax(L, theta, 0, inf)
    check: argmax(product_at(u), u, 0.5, 40)
    hint: Sketch $L(\theta)$ before you think of differentiating.
    mistakes:
      - answer: 2*mean(data)
        feedback: That matches the mean of the model to the sample mean. It does not maximise $L$.
      - answer: mean(data)
        feedback: A $\theta$ below one of the waits has likelihood 0.
  - name: why
    type: choice
    skills: [3.2-mle-new]
    prompt: Which argument justifies the estimate?
    options:
      - text: Wherever $L$ is positive it is decreasing, so it is largest at the edge of that range.
        correct: true
      - text: The derivative of $\log L$ is zero there, and the second derivative is negative.
        feedback: Differentiate $\log L$ where $L$ is positive. Is the result ever zero?
      - text: The derivative of $\log L$ tends to zero as $\theta$ grows, so larger values are always better.
        feedback: $L$ itself tends to 0 as $\theta$ grows.
      - text: It is the only value of $\theta$ under which the data are possible.
        feedback: A longer gap between departures could give these waits too.
    hint: A maximum need not be a stationary point.
solution: |
  **(a)** If $\theta < {@ top @}$, the longest wait is impossible and the product of the densities is 0. Otherwise
  each of the {@ n @} densities is $1/\theta$:

  $$L(\theta) = {@ L @}$$

  {@ plot_curve(top^n*L, theta, 0.5, 2*top, xlabel="θ", ylabel="likelihood / its maximum") @}

  **(b), (c)** $L$ jumps up at {@ top @} and then falls, so $\hat\theta = {@ top @}$, the largest observation. The
  derivative of $\log L$ beyond that point is $-{@ n @}/\theta$, which is never zero: this maximum is on a
  boundary, and no likelihood equation finds it.
