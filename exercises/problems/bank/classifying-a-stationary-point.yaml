title: Peak, pit or saddle?
skills: [3.2-hessian]
difficulty: 2
parameters: |
  kind = choice(["peak", "peak", "pit", "saddle"])
  side = 1 if kind == "pit" else -1
  p = 2*side*randint(1, 4)
  q = 2*side*randint(1, 4)
  r = choice([-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6])
  require(p*q < r^2 if kind == "saddle" else p*q > r^2)
  a0 = randint(1, 3)
  b0 = randint(1, 3)
  g = -p*a0 - r*b0
  h = -r*a0 - q*b0
  require(g != 0 and h != 0)
  a = symbol(0, 4)
  b = symbol(0, 4)
  ell(s, t) = p*s^2/2 + r*s*t + q*t^2/2 + g*s + h*t
  eigen = [(p + q + way*sqrt((p - q)^2 + 4*r^2))/2 for way in [-1, 1]]
statement: |
  A search for the maximum likelihood estimates of two parameters, $a$ and $b$, has reached a region where the
  log-likelihood is, apart from a constant,

  $$\ell = {@ ell(a, b) @}.$$
parts:
  - name: point
    type: table
    prompt: Find the point at which the gradient of $\ell$ is zero.
    columns: |
      ["$a$", "$b$"]
    answer: |
      [a0, b0]
    check: |
      [(r*h - q*g)/(p*q - r^2), (r*g - p*h)/(p*q - r^2)]
    hint: Set both partial derivatives to zero, and solve the two linear equations.
  - name: H
    type: table
    prompt: Give the Hessian of $\ell$ there.
    columns: |
      ["$a$", "$b$"]
    rows: |
      ["$a$", "$b$"]
    answer: |
      [[p, r], [r, q]]
    check: |
      [[slope(ell(s, b0), s, a0, 2), slope(slope(ell(s, t), s, a0), t, b0)],
       [slope(slope(ell(s, t), t, b0), s, a0), slope(ell(a0, t), t, b0, 2)]]
    hint: Each entry is a second derivative, in the variables of its row and its column.
    mistakes:
      - answer: |
          [[p/2, r], [r, q/2]]
        feedback: Differentiating a square twice gives a factor 2.
  - name: verdict
    type: choice
    prompt: What kind of point is it?
    shuffle: false
    options:
      - text: A local maximum, as both eigenvalues are negative.
        correct: H[0][0]*H[1][1] > H[0][1]*H[1][0] and H[0][0] < 0
        check: eigen[1] < 0
        feedback: >-
          A positive determinant alone is not enough, and nor is a negative diagonal. A maximum
          needs both.
      - text: A local minimum, as both eigenvalues are positive.
        correct: H[0][0]*H[1][1] > H[0][1]*H[1][0] and H[0][0] > 0
        check: eigen[0] > 0
        feedback: >-
          A positive determinant says only that the eigenvalues share a sign. Their sum is the sum
          of the diagonal.
      - text: A saddle point, as the eigenvalues have opposite signs.
        correct: H[0][0]*H[1][1] < H[0][1]*H[1][0]
        check: eigen[0] < 0 < eigen[1]
        feedback: The product of the eigenvalues is the determinant. What is its sign?
    hint: The eigenvalues multiply to the determinant and add up to the sum of the diagonal.
solution: |
  **(a)** The gradient is zero when

  $$\begin{aligned} \ell_a &= {@ diff(ell(a, b), a) @} = 0, \\ \ell_b &= {@ diff(ell(a, b), b) @} = 0, \end{aligned}$$

  which gives $a = {@ a0 @}$ and $b = {@ b0 @}$.

  **(b)** Differentiating again,

  $$H = \begin{pmatrix} {@ p @} & {@ r @} \\ {@ r @} & {@ q @} \end{pmatrix}.$$

  **(c)** The product of the eigenvalues is the determinant, ${@ p*q - r^2 @}$, and their sum is ${@ p + q @}$.
  {@ "So both are negative, and the point is a local maximum. Other peaks and the boundary must still be compared with it." if kind == "peak" else "So both are positive, and the point is a local minimum. The positive determinant alone would not have told us that. The estimates lie elsewhere." if kind == "pit" else "So they have opposite signs, and the point is a saddle, even though both diagonal entries are negative. The estimates lie elsewhere." @}
