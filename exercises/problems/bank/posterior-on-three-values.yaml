title: A posterior on three values
skills: [3.4-discrete]
difficulty: 1
parameters: |
  thetas = choice([[1/4, 1/2, 3/4], [1/5, 2/5, 4/5], [1/3, 1/2, 2/3], [1/5, 3/5, 4/5]])
  w = split(10, 3)
  n = randint(2, 3)
  k = randint(0, n)
  require(2*k != n)
  theta = symbol(0, 1)
  products = [w[i]/10*binomial(n, k)*thetas[i]^k*(1 - thetas[i])^(n - k) for i in range(3)]
model: |
  T ~ Discrete(thetas, w)
  shots ~ iid(Bernoulli(T), n)
statement: |
  A new player scores each penalty with probability $\theta$, independently given $\theta$. The coach's prior for
  $\theta$ is

  {@ table([u/10 for u in w], columns=frac(thetas), rows="$\pi(\theta)$", corner="$\theta$") @}

  The player takes {@ n @} penalties and scores {@ "none" if k == 0 else "all" if k == n else "exactly " + tex(k) @} of them.
parts:
  - name: like
    type: table
    cells: probability
    prompt: For each $\theta$, find the probability of that number of goals.
    corner: $\theta$
    columns: frac(thetas)
    rows: |
      ["likelihood"]
    answer: |
      [binomial(n, k)*u^k*(1 - u)^(n - k) for u in thetas]
    check: |
      [P(sum(shots) == k, given=T == u) for u in thetas]
    hint: Given $\theta$, the number of goals is binomial.
    mistakes:
      - answer: |
          [u^k*(1 - u)^(n - k) for u in thetas]
        when: 0 < k < n
        feedback: That is for one particular order of goals and misses. Count the orders too.
  - name: post
    type: table
    cells: probability
    points: 2
    prompt: Find the posterior distribution of $\theta$.
    corner: $\theta$
    columns: frac(thetas)
    rows: |
      ["posterior"]
    answer: |
      [w[i]*like[i]/sum([w[j]*like[j] for j in range(3)]) for i in range(3)]
    check: |
      [P(T == u, given=sum(shots) == k) for u in thetas]
    hint: Multiply each likelihood by its prior probability, then rescale.
    mistakes:
      - answer: products
        feedback: These are prior times likelihood. They still need rescaling, to add up to 1.
      - answer: |
          [u/sum(like) for u in like]
        feedback: You rescaled the likelihoods alone. Weight each by its prior probability first.
  - name: estimate
    type: number
    prompt: Find the posterior mean of $\theta$.
    answer: sum([thetas[i]*post[i] for i in range(3)])
    check: E(T, given=sum(shots) == k)
    hint: Weight each value of $\theta$ by its posterior probability.
    mistakes:
      - answer: sum([thetas[i]*w[i]/10 for i in range(3)])
        feedback: That is the prior mean, which ignores the penalties.
solution: |
  **(a)** Given $\theta$, the number of goals is $B({@ n @}, \theta)$, so the likelihood is
  ${@ binomial(n, k)*theta^k*(1 - theta)^(n - k) @}$.

  **(b)** Multiply by the prior, and divide each product by their total, ${@ frac(sum(products)) @}$.

  {@ table([frac(like), frac(products), frac(post)], columns=frac(thetas), rows=["likelihood", "× prior", "posterior"], corner="$\theta$") @}

  **(c)** Multiply each value of $\theta$ by its posterior probability, and add. The posterior mean is
  ${@ frac(estimate) @} \approx {@ round(estimate, 3) @}$.
