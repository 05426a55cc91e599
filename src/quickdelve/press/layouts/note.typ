// A narrator's Markdown, from its syntax tree.

#import "kit.typ": *

#let code(words) = text(0.85em, font: "DejaVu Sans Mono", words.trim("\n"))

#let wrappers = (
  paragraph: body => body + parbreak(),
  heading: body => block(sticky: true, display(1.1em, body)),
  blockquote: body => block(inset: (left: 0.8em), stroke: (left: hair), body),
  softbreak: _ => linebreak(),
  hardbreak: _ => linebreak(),
  hr: _ => line(length: 100%, stroke: hair),
  strong: strong,
  th: strong,
  em: emph,
  s: strike,
  link: underline,
)

#let markdown(node) = {
  if node.type == "text" { return [#node.text] }
  if node.type == "code_inline" { return code(node.text) }
  if node.type in ("code_block", "fence") { return block(code(node.text)) }
  if node.type == "table" {
    let rows = node.children.map(part => part.children).flatten()
    let cells = rows.map(row => row.children.map(markdown)).flatten()
    return table(columns: rows.first().children.len(), stroke: hair, ..cells)
  }
  let inside = node.children.map(markdown)
  if node.type == "bullet_list" { return list(..inside) }
  if node.type == "ordered_list" { return enum(start: node.start, ..inside) }
  wrappers.at(node.type, default: body => body)(inside.sum(default: []))
}
