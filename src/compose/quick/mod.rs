//! A lesson for an age and a game, written out as YAML, for `quick` to build and `new` to save.
//!
//! Each step takes the first of its activities that suits the game, and then the steps are fitted
//! to the minutes and to two sides of paper.

mod steps;

use std::fmt::Write as _;

use steps::{Recipe, Step};

use crate::activity::{Ledger, Workbench};
use crate::band::{Ages, Band};
use crate::game::{Ruleset, Show};
use crate::lesson::{File, Lesson};
use crate::problem::{Problem, Report, Result};

pub struct Quick {
    pub rules: Ruleset,
    pub ages: Ages,
    pub minutes: Option<u64>,
    pub counters: bool,
}

impl Quick {
    /// The lines that come before the activities.
    fn heading(&self) -> String {
        let game = match self.rules.written.as_object() {
            Some(settings) if settings.len() > 1 => {
                let settings: Vec<String> = settings
                    .iter()
                    .map(|(name, value)| {
                        format!("{name}: {}", value.to_string().replace('"', ""))
                    })
                    .collect();
                format!("{{{}}}", settings.join(", "))
            }
            _ => self.rules.entry.name.to_owned(),
        };
        let mut heading = format!("ages: {}\ngame: {game}\n", self.ages);
        heading.extend(self.minutes.map(|minutes| format!("minutes: {minutes}\n")));
        // With only a pencil, a piece on a board is easier to play than piles.
        let is_on_a_board = self.ages.band() >= Band::From11
            && self.rules.game.looks().iter().any(|look| look.is_board())
            && self.rules.game.size(self.ages.band()).piles == 2;
        if !self.counters
            && is_on_a_board
            && self.rules.game.looks()[0].shown_as() == Show::Piles
        {
            heading += "show: board\n";
        }
        heading
    }

    /// The minutes that an activity takes, if it can be made for this game.
    fn try_out(&self, activity: &str, bench: &Workbench) -> Result<u64> {
        let file = File::new(
            "quick",
            &format!("{}activities:\n  - {activity}\n", self.heading()),
        );
        let lesson = Lesson::read(&file, &mut Report::default());
        let request = lesson
            .and_then(|mut lesson| lesson.activities.pop())
            .ok_or_else(|| Problem::error(format!("`{activity}` cannot be read")))?;
        Ok(bench.attempt(&request.request, &mut Ledger::new(0, "A"))?.minutes)
    }

    /// The lesson as YAML. `sides` says how many sides of paper a lesson takes.
    pub fn yaml(
        &self,
        bench: &Workbench,
        sides: impl Fn(&str) -> usize,
    ) -> Result<String> {
        let mut plan = Vec::new();
        let suits = |activity: &str| self.try_out(activity, bench).is_ok();
        for step in (Recipe { quick: self, suits: &suits }).steps() {
            // A young child needs to see a diagram, which bare numbers do not describe.
            let is_seen =
                self.ages.band() <= Band::From8 && self.rules.game.board().is_diagram();
            let tries: Vec<Result<Choice>> = step
                .choices
                .iter()
                .filter(|yaml| !(is_seen && yaml.contains("show: numbers")))
                .map(|yaml| {
                    Ok(Choice {
                        yaml: yaml.clone(),
                        minutes: self.try_out(yaml, bench)?,
                    })
                })
                .collect();
            match (
                tries.iter().flatten().cloned().collect::<Vec<_>>(),
                tries.into_iter().find_map(Result::err),
            ) {
                (choices, _) if !choices.is_empty() => {
                    plan.push(Planned { step, choices, chosen: 0 })
                }
                (_, Some(problem)) if step.worth == 0 => {
                    return Err(Problem::error(format!(
                        "{} makes no lesson for ages {}: {}",
                        self.rules, self.ages, problem.message
                    ))
                    .hint("try other settings, or a game from `coldpress list games`"));
                }
                _ => {}
            }
        }
        // A class can be hurried by about a fifth. What takes no set time stays for those who finish.
        let allowed = self.minutes.map_or(u64::MAX, |minutes| minutes * 6 / 5);
        while plan.iter().map(Planned::minutes).sum::<u64>() > allowed
            && drop_least(&mut plan, |planned| planned.minutes() > 0)
        {}

        let mut done: Vec<Planned> = Vec::new();
        for side in 1..=2 {
            let end = plan
                .iter()
                .skip(1)
                .position(Planned::is_turn)
                .map_or(plan.len(), |index| index + 1);
            let mut own: Vec<Planned> = plan.drain(..end).collect();
            while sides(&self.write(done.iter().chain(&own))) > side {
                if shrink(&mut own) {
                    continue;
                }
                // What cannot go moves to the next side. Either way, the rest have room to grow again.
                if !drop_least(&mut own, |_| true) {
                    let Some(last) = own.pop_if(|_| {
                        plan.first().is_some_and(Planned::is_turn) && side == 1
                    }) else {
                        break;
                    };
                    plan.insert(1, Planned { chosen: 0, ..last });
                }
                own.iter_mut().for_each(|planned| planned.chosen = 0);
            }
            done.extend(own);
        }
        done.extend(plan);
        // A last side with only a challenge on it is not worth its paper.
        if let Some(turn) = done
            .iter()
            .rposition(Planned::is_turn)
            .filter(|&turn| done[turn..].iter().all(|planned| planned.minutes() == 0))
        {
            done.remove(turn);
        }
        Ok(self.write(done.iter()))
    }

    fn write<'p>(&self, plan: impl Iterator<Item = &'p Planned>) -> String {
        let mut yaml = self.heading() + "\nactivities:\n";
        plan.for_each(|planned| {
            _ = writeln!(
                yaml,
                "  # {}\n  - {}",
                planned.step.purpose,
                planned.choice().yaml
            )
        });
        yaml
    }
}

/// A step with the choices that suit the game.
struct Planned {
    step: Step,
    choices: Vec<Choice>,
    chosen: usize,
}

#[derive(Clone)]
struct Choice {
    yaml: String,
    minutes: u64,
}

impl Choice {
    fn kind(&self) -> Option<&str> {
        self.yaml.split(':').next()
    }
}

impl Planned {
    fn choice(&self) -> &Choice {
        &self.choices[self.chosen]
    }

    fn minutes(&self) -> u64 {
        self.choice().minutes
    }

    fn is_turn(&self) -> bool {
        self.choice().yaml == "page-break"
    }
}

/// Moves one step on to its next choice: a smaller form of the same activity if there is one, and
/// for a challenge any other. The steps take turns, the later ones first.
fn shrink(plan: &mut [Planned]) -> bool {
    let can_shrink = |planned: &&mut Planned| {
        planned.choices.get(planned.chosen + 1).is_some_and(|next| {
            next.kind() == planned.choice().kind() || next.minutes == 0
        })
    };
    plan.iter_mut()
        .rev()
        .filter(can_shrink)
        .min_by_key(|planned| planned.chosen)
        .map(|planned| planned.chosen += 1)
        .is_some()
}

/// Removes the step that is worth least, of those that `may_go`.
fn drop_least(plan: &mut Vec<Planned>, may_go: impl Fn(&Planned) -> bool) -> bool {
    let optional = (0..plan.len())
        .rev()
        .filter(|&index| plan[index].step.worth > 0 && may_go(&plan[index]));
    optional
        .min_by_key(|&index| plan[index].step.worth)
        .map(|index| plan.remove(index))
        .is_some()
}
