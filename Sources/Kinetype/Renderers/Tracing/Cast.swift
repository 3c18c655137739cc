/// Matches draws between moments. Each role is one thing that moves, appears and vanishes.
///
/// Roles have one order, which is the order of painting. A draw takes the next role of its form, so a
/// repeated draw has a role for each time, and one that changes its place in the order gets a second.
struct Cast {
  final class Role {
    let form: Draw.Form
    /// The moments at which it is drawn, by their index, and how.
    var appearances: [(moment: Int, draw: Draw)] = []
    fileprivate var rank: Int = 0

    fileprivate init(form: Draw.Form) { self.form = form }
  }

  let times: [Double]
  private(set) var roles: [Role] = []
  private var rolesByForm: [Draw.Form: [Role]] = [:]

  init(_ moments: [Tracer.Moment]) {
    times = moments.map(\.time)
    var previous: [Role] = []
    for (index, moment) in moments.enumerated() {
      let isSame = previous.elementsEqual(moment.draws) { $0.form == $1.form }
      if !isSame { previous = match(moment.draws) }
      for (role, draw) in zip(previous, moment.draws) { role.appearances.append((index, draw)) }
    }
  }

  private mutating func match(_ draws: [Draw]) -> [Role] {
    func next(_ index: Int, after rank: Int) -> Role? {
      guard index < draws.count, let candidates = rolesByForm[draws[index].form] else { return nil }
      return candidates.dropFirst(candidates.partitionPoint { $0.rank > rank }).first
    }
    var (matched, order, last) = ([Role](), [Role](), -1)
    for index in draws.indices {
      // Do not jump so far ahead that the following draw loses its own role.
      if let role = next(index, after: last),
        next(index + 1, after: role.rank) != nil || (next(index + 1, after: last)?.rank ?? .max) >= role.rank
      {
        order += roles[(last + 1)...role.rank]
        last = role.rank
        matched.append(role)
      } else {
        matched.append(Role(form: draws[index].form))
        order.append(matched[index])
      }
    }
    order += roles[(last + 1)...]
    if order.count > roles.count {
      roles = order
      for (rank, role) in roles.enumerated() { role.rank = rank }
      rolesByForm = Dictionary(grouping: roles, by: \.form)
    }
    return matched
  }

  func node(on timeline: Timeline) throws -> Node {
    var nodes: [Node] = []
    for role in roles {
      var actor = RoleReader(role, times: times, timeline: timeline)
      let node = try actor.node()
      switch role.form.blend.rule {
      case .normal: nodes.append(node)
      case .css(let mode): nodes.append(node.modified(.blend(mode)))
      case .sourceAtop: nodes.append(node.modified(.mask(.group(nodes))))
      case .destinationOver: nodes.insert(node, at: 0)
      case .destinationOut: nodes = [Node.group(nodes).cutting(out: node)]
      }
    }
    let blends = roles.contains { if case .css = $0.form.blend.rule { true } else { false } }
    return blends ? Node.group(nodes).modified(.isolate) : .group(nodes)
  }
}
