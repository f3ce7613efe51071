title: Credible intervals from a normal posterior
skills: [3.4-credible, 3.4-hpc]
difficulty: 1
parameters: |
  m = randint(20, 60)
  s = choice([0.5, 2, 3, 4, 5])
  levels = sample([(90, 1.645, 1.282), (95, 1.96, 1.645), (99, 2.576, 2.326)], 2)
  level, z, one_sided = levels[0]
  other, z2, one_sided2 = levels[1]
  what = choice(["the mean journey time on a bus route, in minutes", "the mean mass of a species of vole, in grams", "the mean daily output of a solar array, in kWh"])
  post = Normal(m, s^2)
  best = argmax(quantile(post, p) - quantile(post, p + other/100), p, 0.0001, 0.9999 - other/100)
model: |
  T ~ Normal(m, s^2)
statement: |
  Let $\theta$ be {@ what @}. After a survey, its posterior distribution is normal with mean {@ m @} and variance
  {@ s^2 @}. The point $z_\alpha$ has area $\alpha$ to its right under $N(0, 1)$:

  {@ table([["0.1", "1.282"], ["0.05", "1.645"], ["0.025", "1.960"], ["0.01", "2.326"], ["0.005", "2.576"]], columns=["$\alpha$", "$z_\alpha$"]) @}
parts:
  - name: equal
    type: interval
    skills: [3.4-credible]
    prompt: Find the equal-tailed {@ level @}% credible interval for $\theta$.
    answer: (m - z*s, m + z*s)
    check: about([Quantile(T, (100 - level)/200), Quantile(T, (100 + level)/200)], 0.001)
    hint: Share the probability left outside equally between the two tails.
    mistakes:
      - answer: (m - one_sided*s, m + one_sided*s)
        feedback: >-
          That leaves {@ 100 - level @}% in each tail. The two tails together should hold
          {@ 100 - level @}%.
      - answer: (m - z*s^2, m + z*s^2)
        feedback: You used the variance where the standard deviation belongs.
  - name: shortest
    type: interval
    skills: [3.4-hpc]
    prompt: Find the shortest (highest posterior) {@ other @}% credible interval for $\theta$.
    answer: (m - z2*s, m + z2*s)
    check: about([quantile(post, best), quantile(post, best + other/100)], 0.001)
    hint: The shortest interval collects the values where the density is highest. Sketch the density.
    mistakes:
      - answer: (m - one_sided2*s, m + one_sided2*s)
        feedback: That leaves {@ 100 - other @}% in each tail, which is twice too much.
      - answer: (m - z2*s^2, m + z2*s^2)
        feedback: You used the variance where the standard deviation belongs.
  - name: meaning
    type: choice
    skills: [3.4-credible]
    prompt: What does the interval in (a) mean?
    options:
      - text: Given the prior and these data, $\theta$ lies in it with probability {@ level/100 @}.
        correct: true
      - text: >-
          Whatever the fixed value of $\theta$, {@ level @}% of repeated surveys give an interval
          that covers it.
        feedback: That describes a confidence interval. A credible interval need not have this property.
      - text: It contains {@ level @}% of the individual observations.
        feedback: The interval is about the parameter, not about single observations.
      - text: The sample mean of a new survey falls in it with probability {@ level/100 @}.
        feedback: A new sample mean has sampling error of its own. The interval is about $\theta$.
    hint: In Bayesian inference, which is treated as random once the data are in?
solution: |
  The posterior standard deviation is $\sqrt{{@ s^2 @}} = {@ s @}$.

  **(a)** Each tail holds ${@ (100 - level)/200 @}$, so the interval is

  $${@ m @} \pm {@ z @} \times {@ s @} = {@ equal @}.$$

  {@ plot_density(post, shade=(equal[0], equal[1]), xlabel="θ") @}

  **(b)** The density is symmetric with one peak, so its highest values lie in an interval centred on the mean.
  The shortest interval is therefore the equal-tailed one:

  $${@ m @} \pm {@ z2 @} \times {@ s @} = {@ shortest @}.$$

  **(c)** Credibility is posterior probability for $\theta$, given these data. Confidence is a different idea: how
  often a random interval covers a fixed $\theta$.
