title: Claims by class of driver
skills: [2.3-tower]
difficulty: 1
parameters: |
  xs = [1, 2, 3]
  w = split(10, 3)
  ps = [c/10 for c in w]
  k = choice([2, 3, 4, 5, 10])
  cost = 100*randint(2, 6)
  written(vs) = join([tex(frac(v)) + " \cdot " + tex(p) for v, p in zip(vs, ps)], " + ")
  means = [x^2/k for x in xs]
model: |
  X ~ Discrete(xs, w)
  Y ~ Poisson(X^2/k)
statement: |
  An insurer puts each driver in a risk class $X$, with this mass function.

  {@ table(ps, columns=xs, rows="$P(X = x)$", corner="$x$") @}

  Given $X = x$, the number of claims $Y$ that the driver makes in five years is Poisson with mean $x^2/{@ k @}$.
parts:
  - name: EY
    type: number
    prompt: Find $E[Y]$.
    answer: sum([m*p for m, p in zip(means, ps)])
    check: E(Y)
    hint: Find the mean in each class, then weight those means by the sizes of the classes.
    mistakes:
      - answer: mean(means)
        feedback: The classes are not equally likely. Weight each conditional mean by $P(X = x)$.
      - answer: mean(Discrete(xs, w))^2/k
        feedback: You put $E[X]$ into the formula. It is not linear, so average $X^2/{@ k @}$ itself.
  - name: excess
    type: number
    unit: pounds
    prompt: On each claim the driver pays an excess of ${@ cost @}X$ pounds. Find the expected total, $E[{@ cost @}XY]$.
    answer: cost*sum([x*m*p for x, m, p in zip(xs, means, ps)])
    check: E(cost*X*Y)
    hint: Within a class $X$ is constant, so $E[XY \mid X] = X\,E[Y \mid X]$.
    mistakes:
      - answer: cost*mean(Discrete(xs, w))*EY
        feedback: That treats $X$ and $Y$ as independent, but higher classes make more claims.
solution: |
  $E[Y \mid X] = X^2/{@ k @}$, which is a random variable with values {@ frac(means) @}.

  **(a)** Its mean is $E[Y]$:

  $${@ written(means) @} = {@ EY @}.$$

  **(b)** $E[XY] = E[X\,E[Y \mid X]]$, which is the mean of $X^3/{@ k @}$:

  $${@ written([x^3/k for x in xs]) @} = {@ excess/cost @}.$$

  Multiplying by {@ cost @} gives ${@ excess @}$ pounds.
