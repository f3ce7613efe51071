title: Does the joint density factorise?
skills: [2.4-indep]
difficulty: 1
parameters: |
  a = randint(1, 3)
  b = randint(1, 3)
  L = randint(1, 4)
  x = symbol(0, L)
  y = symbol(0, L)
  kinds = shuffle(["product", "triangle", choice(["sum", "exponential"])])[:2]
  kernel(kind) = x^a + b*y if kind == "sum" else exp(-a*x - b*y) if kind == "exponential" else x^a*y^b
  shown(kind) = "(" + tex(kernel(kind)) + ")" if kind == "sum" else tex(kernel(kind))
  region(kind) = "0 < y < x < " + tex(L) if kind == "triangle" else "0 < x < " + tex(L) + ",\ 0 < y < " + tex(L)
  free(kind) = kind in ["product", "exponential"]
  mass(kind, s, t) = quad(quad(kernel(kind), y, 0, min(x, t) if kind == "triangle" else t), x, 0, s)
  gap(kind) = abs(mass(kind, L/2, L/2)*mass(kind, L, L) / (mass(kind, L/2, L)*mass(kind, L, L/2)) - 1)
  why(kind) = ("The formula factorises, but the support is a triangle, not a rectangle: knowing one variable restricts the other. They are not independent."
    if kind == "triangle" else "The support is a rectangle, but this sum is not a function of one variable times a function of the other. They are not independent."
    if kind == "sum" else "The formula is a function of one variable times a function of the other, and the support is a rectangle. They are independent.")
statement: |
  Each joint density below is 0 outside the region stated, and $c$ is the constant that makes it
  integrate to 1.
parts:
  - name: first
    type: choice
    prompt: |
      Are $X$ and $Y$ independent if they have this density?

      $$\begin{gathered} f(x, y) = c\,{@ shown(kinds[0]) @}, \\ {@ region(kinds[0]) @} \end{gathered}$$
    shuffle: false
    options:
      - text: Independent.
        correct: free(kinds[0])
        check: gap(kinds[0]) < 0.0001
        feedback: Two things are needed, a formula that factorises and a support that is a rectangle.
      - text: Not independent.
        correct: not free(kinds[0])
        feedback: Look at whether the formula splits into factors, and whether either variable's range depends on the other.
    hint: Look at the region as well as the formula.
  - name: second
    type: choice
    prompt: |
      And if they have this one?

      $$\begin{gathered} f(x, y) = c\,{@ shown(kinds[1]) @}, \\ {@ region(kinds[1]) @} \end{gathered}$$
    shuffle: false
    options:
      - text: Independent.
        correct: free(kinds[1])
        check: gap(kinds[1]) < 0.0001
        feedback: Two things are needed, a formula that factorises and a support that is a rectangle.
      - text: Not independent.
        correct: not free(kinds[1])
        feedback: Look at whether the formula splits into factors, and whether either variable's range depends on the other.
    hint: Can $f$ be written as $g(x)h(y)$ on the whole plane, zeros included?
  - name: tests
    type: select
    prompt: For jointly continuous $X$ and $Y$, which of these, if true for all real $x$ and $y$, is enough to prove independence? Select all that apply.
    options:
      - text: $F(x, y) = F_X(x)\,F_Y(y)$
        correct: true
      - text: $f(x, y) = f_X(x)\,f_Y(y)$
        correct: true
      - text: $P(X = x, Y = y)$ equals $P(X = x)\,P(Y = y)$
        feedback: For continuous variables both sides are always 0, so this tests nothing.
      - text: $f(x, y) = f(y, x)$
        feedback: Symmetry gives $X$ and $Y$ the same distribution. It does not make them independent.
    hint: What is $P(X = x)$ for a continuous variable?
solution: |
  $X$ and $Y$ are independent when $f(x, y) = g(x)h(y)$ on the whole plane. That needs both a formula
  that factorises and a support that is a product set, such as a rectangle.

  **(a)** {@ why(kinds[0]) @}

  **(b)** {@ why(kinds[1]) @}

  **(c)** That $F$ factorises is the definition, and integrating a factorised $f$ gives it. The test
  with $P(X = x, Y = y)$ reads $0 = 0$ for every continuous pair, dependent or not. Symmetry is not
  enough either: $x + y$ on the unit square is a symmetric density that does not factorise.
