//! Words why the solver found no win, or could not decide.

use crate::load::Sources;
use crate::solve::{Blockage, Cause, Extent};

/// A line for each link of the chain.
pub fn blockage(blockage: &Blockage, sources: &Sources) -> Vec<String> {
    let mut lines = vec!["What blocks it:".to_owned()];
    for link in &blockage.chain {
        let mut line = format!("  {} needs {}", link.wanted, link.needs);
        if let Some((deed, origin)) = &link.by {
            let place = sources.place_of(*origin).unwrap_or_default();
            line += &format!(", for `{deed}` at {place}");
        }
        lines.push(line);
    }
    lines.push(
        match blockage.cause {
            Cause::Circle => "  That is a circle.",
            Cause::Missing if blockage.chain.is_empty() => "  Nothing in the game brings it about.",
            Cause::Missing => "  Nothing that can be reached brings that about.",
            Cause::NeverTogether => "  No play has all of that at the time when it is needed.",
        }
        .to_owned(),
    );
    lines
}

/// How far a search got, and what made it costly.
pub fn extent(extent: &Extent) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(depth) = extent.depth {
        lines.push(format!(
            "It saw every state within {depth} move(s) of the start."
        ));
    }
    if let Some(headway) = &extent.headway {
        let next = headway.next.as_deref().unwrap_or("the objective");
        let (made, needed) = (headway.made, headway.needed);
        lines.push(format!(
            "It made {made} of the {needed} lasting changes that a win needs, and was after {next}."
        ));
    }
    if extent.has_slow_move {
        lines.push("A single move was still running at the end: look for an endless loop.".into());
    }
    let costs = extent
        .costs
        .iter()
        .map(|cost| format!("{} ({})", cost.part, cost.values));
    let costs: Vec<String> = costs.collect();
    if !costs.is_empty() {
        lines.push(format!(
            "What has most values, in a sample of the states: {}.",
            costs.join("; ")
        ));
    }
    lines
}
