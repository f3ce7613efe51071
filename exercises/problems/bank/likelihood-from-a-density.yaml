title: The likelihood from a density
skills: [3.2-likelihood]
difficulty: 2
parameters: |
  k = randint(2, 4)
  m = randint(3, 4)
  data = [randint(1, 3) for i in range(m)]
  require(prod(data) > 1)
  what = choice(["Wind speeds at a site", "Heights of waves at a pier", "Lifetimes of a type of bearing"])
  theta = symbol(2, 12)
  n = symbol(3, 8, integer=true)
  s = symbol(9, 30)
  f(u) = k*u^(k - 1)*exp(-u^k/theta)/theta
  powers = sum([u^k for u in data])
  front = prod([k*u^(k - 1) for u in data])
  height(u, t) = k*u^(k - 1)*pdf(Exponential(1/t), u^k)
statement: |
  {@ what @}, in suitable units, are independent with density

  $$f(x; \theta) = \frac{{@ k @}x^{{@ "" if k == 2 else k - 1 @}}}{\theta}\, e^{-x^{{@ k @}}/\theta}, \quad x > 0,$$

  where $\theta > 0$ is unknown.
parts:
  - name: L
    type: expression
    prompt: >-
      A sample is {@ data @}. Find its likelihood $L(\theta)$, keeping all constant factors. They
      need not be multiplied out.
    answer: front*exp(-powers/theta)/theta^m
    check: prod([height(u, theta) for u in data])
    hint: Multiply the densities at the observed values, and gather the exponents.
    mistakes:
      - answer: sum([f(u) for u in data])
        feedback: The joint density of independent observations is a product, not a sum.
      - answer: front*exp(-powers/theta)/theta
        feedback: Each observation brings its own factor $1/\theta$.
      - answer: exp(-powers/theta)/theta^m
        feedback: >-
          That is the part that depends on $\theta$. Here you are asked to keep the constant factors
          too.
  - name: loglik
    type: expression
    prompt: >-
      Now take any sample $x_1, \dots, x_n$, and let $s = \sum x_i^{{@ k @}}$. Give the
      log-likelihood in terms of $\theta$, $n$ and $s$, leaving out every term that does not involve
      $\theta$.
    answer: -n*log(theta) - s/theta
    check: n*log(height((s/n)^(1/k), theta)/(k*(s/n)^(1 - 1/k)))
    hint: Take the logarithm of one density, then add over the sample.
    mistakes:
      - answer: -log(theta) - s/theta
        feedback: The term in $\log\theta$ appears once for every observation.
      - answer: -n*log(theta) - n*s/theta
        feedback: $s$ is already a sum over the whole sample.
  - name: dropped
    type: choice
    prompt: Why is it harmless to leave those terms out when estimating $\theta$?
    options:
      - text: >-
          They move the whole graph of the log-likelihood up or down, and so do not move its peak
          sideways.
        correct: true
      - text: They add up to zero.
        feedback: Try it with the sample in (a).
      - text: The likelihood must integrate to 1 over $\theta$, which restores them.
        feedback: A likelihood is a density in the data. It need not integrate to 1 over $\theta$.
      - text: They are negligible once $n$ is large.
        feedback: They grow with $n$, just as the other terms do.
    hint: What happens to those terms when you differentiate in $\theta$?
solution: |
  By independence the likelihood is the product of the densities:

  $$L(\theta) = \frac{\prod {@ k @}x_i^{{@ "" if k == 2 else k - 1 @}}}{\theta^n}\, e^{-s/\theta}, \quad s = \sum x_i^{{@ k @}}.$$

  **(a)** Here $n = {@ m @}$ and $s = {@ powers @}$. The product on top is
  ${@ join([tex(k*u^(k - 1)) for u in data], " \times ") @}$, so

  $$L(\theta) = \frac{{@ front @}}{\theta^{{@ m @}}}\, e^{-{@ powers @}/\theta}.$$

  **(b)** The product on top is free of $\theta$. Leaving its logarithm out,

  $$\ell(\theta) = -n\log\theta - \frac{s}{\theta}.$$

  **(c)** A term free of $\theta$ shifts $\ell$ by a constant, so the maximum is at the same $\theta$.
