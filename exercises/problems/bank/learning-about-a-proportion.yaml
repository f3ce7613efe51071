title: Learning about a proportion
skills: [3.4-conjugate]
difficulty: 1
parameters: |
  a = randint(2, 6)
  b = randint(2, 6)
  n = randint(7, 12)
  k = randint(2, n - 2)
  require(len({a, b, n, k}) == 4 and a + k != b + n - k and 2*k != n)
  who, does = choice([("patients", "respond to a treatment"), ("customers", "renew a subscription"), ("cuttings", "take root")])
  theta = symbol(0, 1)
model: |
  T ~ Beta(a, b)
  X ~ Binomial(n, T)
statement: |
  Let $\theta$ be the proportion of {@ who @} that {@ does @}. Its prior density is proportional to

  $${@ theta^(a - 1) @}\,(1 - \theta)^{{@ "" if b == 2 else b - 1 @}}, \quad 0 < \theta < 1.$$

  Outcomes are independent given $\theta$. Of {@ n @} {@ who @}, exactly {@ k @} do so.
parts:
  - name: prior
    type: distribution
    prompt: Name the prior distribution, with its parameters.
    answer: Beta(a, b)
    check: Density(u^(a - 1)*(1 - u)^(b - 1), u, 0, 1)
    hint: Compare the powers with those in the table of distributions.
    mistakes:
      - answer: Beta(a - 1, b - 1)
        feedback: Those are the exponents. Look at how the parameters appear in a beta density.
  - name: post
    type: distribution
    prompt: Name the posterior distribution, with its parameters.
    answer: Beta(parameters(prior)[0] + k, parameters(prior)[1] + n - k)
    check:
      - law(T, given=X == k)
      - Density(pmf(Binomial(n, u), k)*u^(a - 1)*(1 - u)^(b - 1), u, 0, 1)
    hint: Multiply by the binomial likelihood, ignoring factors that are free of $\theta$.
    mistakes:
      - answer: Beta(a + k - 1, b + n - k - 1)
        feedback: Those are the exponents. Each parameter is one more.
      - answer: Beta(a + k, b + n)
        feedback: The power of $1 - \theta$ counts the failures, not all the trials.
  - name: estimate
    type: number
    prompt: Find the posterior mean of $\theta$.
    answer: mean(post)
    check: E(T, given=X == k)
    hint: $Be(a, b)$ has mean $a/(a + b)$.
    mistakes:
      - answer: k/n
        feedback: That is the sample proportion, which ignores the prior.
solution: |
  **(a)** The density of $Be(a, b)$ is proportional to $\theta^{a - 1}(1 - \theta)^{b - 1}$. Each parameter is one more than
  its exponent, so the prior is ${@ prior @}$.

  **(b)** The likelihood is proportional to $\theta^{{@ k @}}(1 - \theta)^{{@ n - k @}}$. Multiplying,

  $$\pi(\theta \mid x) \propto \theta^{{@ a + k - 1 @}}(1 - \theta)^{{@ b + n - k - 1 @}},$$

  which is ${@ post @}$. The posterior stays in the beta family, so this prior is conjugate.

  {@ plot_curve([pdf(prior, u), pdf(post, u)], u, 0, 1, labels=["prior", "posterior"], xlabel="θ", ylabel="density") @}

  **(c)** The mean is ${@ a + k @}/({@ a + k @} + {@ b + n - k @}) = {@ frac(estimate) @}$.
