//! Links each truth to the changes that can make it so.
//!
//! A flag with many values and many tests would take a link for each pair. Its changes are sorted
//! by value instead, so that one knot can stand for all those below a value, and one for those above.

use std::cmp::Ordering;

use super::truths::Write;
use super::web::{Knot, Meaning, Need};
use crate::game::{Cond, Table, Value};

/// Up to this many truths of one subject are linked straight to its changes.
const MOST_LINKED_DIRECTLY: usize = 32;

type Knots<'a> = Table<Need, Knot<'a>>;

/// A change, and the need that makes it.
#[derive(Clone, Copy)]
pub struct Writer {
    pub write: Write,
    pub need: Need,
}

/// Links the truths of one subject to its writers.
pub fn link(knots: &mut Knots, truths: &[Need], writers: &[Writer]) {
    if truths.len() <= MOST_LINKED_DIRECTLY {
        for &truth in truths {
            link_one(&mut knots[truth], writers);
        }
        return;
    }
    let ladder = Ladder::of(writers, knots);
    for &truth in truths {
        match value_tested(&knots[truth]) {
            Some(rank) => link_one(&mut knots[truth], &ladder.seen_from(rank)),
            None => link_one(&mut knots[truth], writers),
        }
    }
}

fn link_one(knot: &mut Knot, writers: &[Writer]) {
    let Meaning::Truth(truth) = &mut knot.meaning else {
        return;
    };
    // An item that is never used up is a means, and says nothing of how far play has got.
    truth.is_lasting = !matches!(truth.cond, Cond::Has(_));
    for writer in writers {
        if writer.write.can_make(&truth.cond, truth.holds) {
            knot.parts.push(writer.need);
        }
        if writer.write.can_make(&truth.cond, !truth.holds) {
            truth.is_lasting = false;
        }
    }
}

/// Orders changes, and is the same for two that do the same. Among values, whatever is no number
/// comes first, since it fails "at least" as a small number does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Unset,
    Bool(bool),
    Text(u32),
    Number(f64),
    Add(f64),
    Put,
    Take,
    Anything,
}

impl Rank {
    fn of(write: Write) -> Rank {
        match write {
            Write::Flag(Value::Unset) => Rank::Unset,
            Write::Flag(Value::Bool(value)) => Rank::Bool(value),
            Write::Flag(Value::Text(text)) => Rank::Text(text.0),
            Write::Flag(Value::Number(number)) => Rank::Number(number),
            Write::Slot(value) => Rank::Number(value.into()),
            Write::Add(amount) => Rank::Add(amount),
            Write::Put => Rank::Put,
            Write::Take => Rank::Take,
            Write::Anything => Rank::Anything,
        }
    }
}

/// Absent for a test that compares with no value.
fn value_tested(knot: &Knot) -> Option<Rank> {
    let Meaning::Truth(truth) = &knot.meaning else {
        return None;
    };
    match truth.cond {
        Cond::Equals(_, value) => Some(Rank::of(Write::Flag(value))),
        Cond::AtLeast(_, least) => Some(Rank::Number(least)),
        Cond::Is(_, value) => Some(Rank::of(Write::Slot(value))),
        _ => None,
    }
}

/// The changes to one subject. Each writer here stands for several, by a knot that joins them.
struct Ladder {
    /// One for each value that is set, in order.
    rungs: Vec<Writer>,
    /// For each rung, it and all below it.
    up_to: Vec<Writer>,
    /// For each rung, it and all above it.
    up_from: Vec<Writer>,
    /// One for each change that sets no known value.
    others: Vec<Writer>,
}

impl Ladder {
    fn of(writers: &[Writer], knots: &mut Knots) -> Ladder {
        let rank = |writer: &Writer| Rank::of(writer.write);
        let mut sorted = writers.to_vec();
        sorted.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal));
        let mut rungs = Vec::new();
        let mut others = Vec::new();
        for alike in sorted.chunk_by(|a, b| rank(a) == rank(b)) {
            let joined = join(alike, knots);
            match joined.write {
                Write::Flag(_) | Write::Slot(_) => rungs.push(joined),
                _ => others.push(joined),
            }
        }
        let up_to = running_joins(rungs.iter(), knots);
        let mut up_from = running_joins(rungs.iter().rev(), knots);
        up_from.reverse();
        Ladder {
            rungs,
            up_to,
            up_from,
            others,
        }
    }

    /// Every change, in groups that a comparison with this value cannot tell apart.
    fn seen_from(&self, value: Rank) -> Vec<Writer> {
        let below = self
            .rungs
            .partition_point(|rung| Rank::of(rung.write) < value);
        let above = self
            .rungs
            .partition_point(|rung| Rank::of(rung.write) <= value);
        let mut groups = self.others.clone();
        groups.extend(self.up_to[..below].last());
        groups.extend(&self.rungs[below..above]);
        groups.extend(self.up_from.get(above));
        groups
    }
}

/// For each writer, one that stands for it and all before it.
fn running_joins<'w>(writers: impl Iterator<Item = &'w Writer>, knots: &mut Knots) -> Vec<Writer> {
    let mut joins = Vec::new();
    for &writer in writers {
        joins.push(match joins.last() {
            Some(&earlier) => join(&[writer, earlier], knots),
            None => writer,
        });
    }
    joins
}

/// It has the change of the first. `writers` is not empty.
fn join(writers: &[Writer], knots: &mut Knots) -> Writer {
    let need = knots.push(Knot {
        meaning: Meaning::Changes,
        parts: writers.iter().map(|writer| writer.need).collect(),
        takes_all: false,
        cost: 0,
    });
    Writer { need, ..writers[0] }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dfs_reach;

    use super::*;
    use crate::game::{FlagId, Symbol};
    use crate::solve::needs::truths::Truth;

    fn knot(meaning: Meaning) -> Knot {
        Knot {
            meaning,
            parts: Vec::new(),
            takes_all: false,
            cost: 0,
        }
    }

    fn truth(cond: &Cond, holds: bool) -> Knot<'static> {
        knot(Meaning::Truth(Truth {
            cond: cond.clone(),
            holds,
            is_lasting: false,
        }))
    }

    fn is_lasting(knot: &Knot) -> bool {
        matches!(&knot.meaning, Meaning::Truth(truth) if truth.is_lasting)
    }

    fn makers(knots: &Knots, truth: Need) -> Vec<Need> {
        let below = dfs_reach(truth, |&need| knots[need].parts.clone());
        let is_writer = |&need: &Need| matches!(knots[need].meaning, Meaning::Joint);
        let mut makers: Vec<Need> = below.filter(is_writer).collect();
        makers.sort_unstable();
        makers
    }

    #[track_caller]
    fn check(conds: &[Cond], writes: &[Write]) {
        let mut knots = Knots::default();
        let mut writers = Vec::new();
        for &write in writes {
            let need = knots.push(knot(Meaning::Joint));
            writers.push(Writer { write, need });
        }
        let mut truths = Vec::new();
        let mut expected = Vec::new();
        for cond in conds {
            for holds in [true, false] {
                truths.push(knots.push(truth(cond, holds)));
                let mut direct = truth(cond, holds);
                link_one(&mut direct, &writers);
                expected.push(direct);
            }
        }
        assert!(truths.len() > MOST_LINKED_DIRECTLY);
        link(&mut knots, &truths, &writers);
        for (truth, direct) in truths.into_iter().zip(expected) {
            assert_eq!(makers(&knots, truth), direct.parts, "{direct:?}");
            assert_eq!(is_lasting(&knots[truth]), is_lasting(&direct), "{direct:?}");
        }
    }

    #[test]
    fn a_ladder_leads_to_the_same_changes_as_direct_links() {
        let flag = FlagId(0);
        let mut values = vec![
            Value::Unset,
            Value::Bool(true),
            Value::Bool(false),
            Value::Number(-0.0),
        ];
        values.extend((0..3).map(|id| Value::Text(Symbol(id))));
        let mut conds = vec![Cond::Flag(flag)];
        for number in (-3..4).map(f64::from) {
            values.push(Value::Number(number));
            conds.push(Cond::AtLeast(flag, number));
        }
        conds.extend(values.iter().map(|&value| Cond::Equals(flag, value)));
        let mut writes: Vec<Write> = values.into_iter().map(Write::Flag).collect();
        writes.extend([
            Write::Add(1.0),
            Write::Add(-2.0),
            Write::Add(1.0),
            Write::Anything,
        ]);
        for first in 0..writes.len() {
            for gap in 1..writes.len() {
                let some = writes[first..].iter().copied().step_by(gap);
                check(&conds, &Vec::from_iter(some));
            }
        }
    }
}
