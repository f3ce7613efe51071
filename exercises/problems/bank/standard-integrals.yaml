title: Standard integrals
skills: [4.6-integrate]
difficulty: 1
parameters: |
  x = symbol(0.1, 3)
  a = randint(2, 6)
  b = randint(2, 5)
  c = randint(1, 4)
  top = randint(1, 3)
  base = choice([2, 3, 5])
  k = randint(2, 5)
  kind = choice(["sin", "cos", "tan"])
  angle = choice([3, 4]) if kind == "tan" else choice([2, 3])
  wave(u) = sin(u) if kind == "sin" else cos(u) if kind == "cos" else tan(u)
  area = 1 - cos(pi/angle) if kind == "sin" else sin(pi/angle) if kind == "cos" else log(2)*(1 if angle == 3 else 1/2)
  primitive = "-\cos" if kind == "sin" else "\sin" if kind == "cos" else "\log\sec"
statement: |
  Evaluate each integral. Angles are in radians.
parts:
  - name: decay
    type: expression
    prompt: $\displaystyle\int_0^x e^{-{@ a @}u}\,du$, in terms of $x$, for $x > 0$.
    answer: (1 - exp(-a*x))/a
    check: quad(exp(-a*u), u, 0, x)
    hint: Guess an antiderivative, differentiate it, and correct the constant. Do not forget the lower limit.
    mistakes:
      - answer: 1 - exp(-a*x)
        feedback: Differentiating your answer gives an extra factor. Divide by the coefficient of $u$.
      - answer: >
          -exp(-a*x)/a
        feedback: The antiderivative is not 0 at the lower limit.
  - name: reciprocal
    type: number
    prompt: $\displaystyle\int_0^{{@ top @}} \frac{du}{{@ b @}u + {@ c @}}$
    answer: log((b*top + c)/c)/b
    check: quad(1/(b*u + c), u, 0, top)
    hint: The antiderivative is a multiple of a logarithm.
    mistakes:
      - answer: log((b*top + c)/c)
        feedback: Divide by the coefficient of $u$, to undo the chain rule.
  - name: power
    type: number
    prompt: $\displaystyle\int_0^{{@ top @}} {@ base @}^u\,du$
    answer: (base^top - 1)/log(base)
    check: quad(base^u, u, 0, top)
    hint: Write the integrand as $e^{u \log {@ base @}}$.
    mistakes:
      - answer: (base^top - 1)*log(base)
        feedback: Differentiating multiplies by the logarithm of the base, so integrating divides by it.
      - answer: base^top - 1
        feedback: Only for base $e$ is there no constant factor.
  - name: trigonometric
    type: number
    prompt: $\displaystyle\int_0^{\pi/{@ angle*k @}} {@ "\" + kind @}({@ k @}u)\,du$
    answer: area/k
    check: quad(wave(k*u), u, 0, pi/(angle*k))
    hint: >
      {@ "The tangent is a sine over a cosine, and the top is minus the derivative of the bottom." if
      kind == "tan" else "Check the sign and the constant of your antiderivative by differentiating it."
      @}
    mistakes:
      - answer: area
        feedback: Divide by the coefficient of $u$, to undo the chain rule.
solution: |
  If $F$ is an antiderivative of $f$, then $F(au + b)/a$ is one of $f(au + b)$.

  **(a)** Divide by the coefficient $-{@ a @}$:

  $$\left[-\frac{e^{-{@ a @}u}}{{@ a @}}\right]_0^x = \frac{1 - e^{-{@ a @}x}}{{@ a @}}.$$

  **(b)** A reciprocal integrates to a logarithm:

  $$\left[\frac{\log({@ b @}u + {@ c @})}{{@ b @}}\right]_0^{{@ top @}} = {@ exact(reciprocal) @}.$$

  **(c)** Since ${@ base @}^u = e^{u\log {@ base @}}$, we get

  $$\left[\frac{{@ base @}^u}{\log {@ base @}}\right]_0^{{@ top @}} = {@ exact(power) @}.$$

  **(d)** At the upper limit ${@ k @}u = \pi/{@ angle @}$, so

  $$\left[\frac{{@ primitive @}({@ k @}u)}{{@ k @}}\right]_0^{\pi/{@ angle*k @}} = {@ exact(trigonometric) @}.$$
