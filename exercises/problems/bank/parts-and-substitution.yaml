title: By parts and by substitution
skills: [4.6-integrate]
difficulty: 2
parameters: |
  x = symbol(0.1, 3)
  a = randint(2, 5)
  c = randint(1, 5)
  top = randint(1, 3)
  m = randint(2, 3)
  n = randint(1, 4)
  high = c + top^2
statement: |
  Evaluate each integral, by parts or by a substitution. Here $\log$ is the natural logarithm.
parts:
  - name: by_parts
    type: expression
    prompt: $\displaystyle\int_0^x u\,e^{-{@ a @}u}\,du$, in terms of $x$, for $x > 0$.
    answer: (1 - (1 + a*x)*exp(-a*x))/a^2
    check: quad(u*exp(-a*u), u, 0, x)
    hint: Differentiate the factor $u$ and integrate the exponential.
    mistakes:
      - answer: (1 - (1 + x)*exp(-a*x))/a
        feedback: The exponential is integrated twice, and each time brings a factor $1/{@ a @}$.
      - answer: >
          -(1 + a*x)*exp(-a*x)/a^2
        feedback: The antiderivative is not 0 at the lower limit.
  - name: substituted
    type: number
    prompt: $\displaystyle\int_0^{{@ top @}} \frac{u}{({@ c @} + u^2)^{{@ m @}}}\,du$
    answer: (1/c^(m - 1) - 1/high^(m - 1))/(2*(m - 1))
    check: quad(u/(c + u^2)^m, u, 0, top)
    hint: Put $v = {@ c @} + u^2$, and change the limits as well as the integrand.
    mistakes:
      - answer: (1/c^(m - 1) - 1/high^(m - 1))/(m - 1)
        feedback: Since $dv = 2u\,du$, the substitution brings a factor $\frac12$.
      - answer: (1/c^(m - 1) - 1/(c + top)^(m - 1))/(2*(m - 1))
        when: top > 1
        feedback: Check the new upper limit. It is the value of ${@ c @} + u^2$ at the old one.
  - name: logarithmic
    type: number
    prompt: $\displaystyle\int_1^{e} \frac{(\log u)^{{@ n + 1 @}}}{u}\,du$
    answer: 1/(n + 2)
    check: quad(log(u)^(n + 1)/u, u, 1, e)
    hint: The factor $1/u$ is the derivative of something else in the integrand.
    mistakes:
      - answer: (exp(n + 2) - 1)/(n + 2)
        feedback: You have kept the old limits. They must be changed to values of the new variable.
solution: |
  **(a)** By parts, differentiating $u$ and integrating the exponential, the integral is

  $$\begin{aligned} &\left[-\frac{u\,e^{-{@ a @}u}}{{@ a @}}\right]_0^x + \frac{1}{{@ a @}}\int_0^x e^{-{@ a @}u}\,du \\
  &= -\frac{x\,e^{-{@ a @}x}}{{@ a @}} + \frac{1 - e^{-{@ a @}x}}{{@ a^2 @}}. \end{aligned}$$

  **(b)** Put $v = {@ c @} + u^2$, so that $u\,du = \frac12\,dv$ and $v$ runs from {@ c @} to {@ high @}:

  $$\frac12\int_{{@ c @}}^{{@ high @}} \frac{dv}{v^{{@ m @}}} = \left[-\frac{1}{{@ "2v" if m == 2 else "4v^2" @}}\right]_{{@ c @}}^{{@ high @}} = {@ frac(substituted) @}.$$

  **(c)** Put $v = \log u$, so that $dv = du/u$ and $v$ runs from 0 to 1:

  $$\int_0^1 v^{{@ n + 1 @}}\,dv = {@ frac(logarithmic) @}.$$
