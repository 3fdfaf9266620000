//! `advterm graph`: prints a game's puzzle chart or its map, as Mermaid or as DOT.

use super::output::print;
use super::outset::new_play;
use crate::host::cli::{GraphOptions, Notation};
use crate::host::failure::Failure;
use crate::host::games::{files_at, load};
use crate::solve::{Arrow, Chart, Look, map_chart, puzzle_chart};

/// Prints the chart that the options ask for.
pub fn run(options: &GraphOptions) -> Result<(), Failure> {
    let game = load(&files_at(&options.game)?)?;
    let play = new_play(&game, options.lang.as_deref(), 0).map_err(Failure::usage)?;
    let chart = if options.rooms {
        map_chart(play.localizer())
    } else {
        puzzle_chart(play.localizer())
    };
    if chart.boxes.is_empty() {
        return Err(Failure::fault(
            "no ending can be reached, so there is no chart: see `advterm solve`",
        ));
    }
    let lines = match options.format {
        Notation::Mermaid if !options.dot => mermaid(&chart),
        Notation::Mermaid | Notation::Dot => dot(&chart),
    };
    print(lines.join("\n") + "\n")
}

fn mermaid(chart: &Chart) -> Vec<String> {
    let mut lines = vec!["flowchart TD".to_owned()];
    for (index, panel) in chart.boxes.iter().enumerate() {
        let rows: Vec<String> = panel.lines.iter().map(|row| for_mermaid(row)).collect();
        let label = rows.join("<br>");
        let (opening, closing) = match panel.look {
            Look::Plain => ("[", "]"),
            Look::Source => ("([", "])"),
            Look::Goal => ("{{", "}}"),
        };
        lines.push(format!("  n{index}{opening}\"{label}\"{closing}"));
    }
    for Arrow {
        from,
        to,
        label,
        is_dashed,
        is_two_way,
    } in &chart.arrows
    {
        let tail = if *is_two_way { "<" } else { "" };
        let shaft = if *is_dashed { "-.->" } else { "-->" };
        let label = if label.is_empty() {
            String::new()
        } else {
            format!("|\"{}\"|", for_mermaid(label))
        };
        lines.push(format!("  n{from} {tail}{shaft}{label} n{to}"));
    }
    lines
}

/// Mermaid reads HTML, Markdown, mathematics and its own directives inside a label.
fn for_mermaid(text: &str) -> String {
    let mut safe = String::new();
    for sign in text.chars() {
        match sign {
            '\n' => safe.push(' '),
            '"' | '#' | '&' | '<' | '>' | '`' | '%' | '$' | '*' | '_' | '\\' | '|' | ';' => {
                safe += &format!("#{};", u32::from(sign));
            }
            _ => safe.push(sign),
        }
    }
    if safe.is_empty() {
        " ".to_owned()
    } else {
        safe
    }
}

fn dot(chart: &Chart) -> Vec<String> {
    let mut lines = vec!["digraph {".to_owned()];
    for (index, panel) in chart.boxes.iter().enumerate() {
        let rows: Vec<String> = panel.lines.iter().map(|row| for_dot(row)).collect();
        let label = rows.join("\\n");
        let shape = match panel.look {
            Look::Plain => "box",
            Look::Source => "oval",
            Look::Goal => "hexagon",
        };
        lines.push(format!("  n{index} [shape={shape}, label=\"{label}\"];"));
    }
    for Arrow {
        from,
        to,
        label,
        is_dashed,
        is_two_way,
    } in &chart.arrows
    {
        let style = if *is_dashed { "dashed" } else { "solid" };
        let direction = if *is_two_way { "both" } else { "forward" };
        let label = for_dot(label);
        lines.push(format!(
            "  n{from} -> n{to} [style={style}, dir={direction}, label=\"{label}\"];"
        ));
    }
    lines.push("}".to_owned());
    lines
}

/// Graphviz reads backslashes and entities inside a label.
fn for_dot(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    escaped.replace('&', "&amp;").replace('\n', " ")
}
