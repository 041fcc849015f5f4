//! The rules of the journey, as flags.

use lowwater_io::{Decimal, Options, Question, Spot};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// The start: ROW,COL counted from 0, or a node's name [default: the top-left cell]
    #[arg(long, value_name = "PLACE", allow_negative_numbers = true)]
    from: Option<String>,

    /// A goal; may be repeated, and any one will do [default: the bottom-right cell]
    #[arg(long, value_name = "PLACE", allow_negative_numbers = true)]
    to: Vec<String>,

    /// The lowest reserve allowed [default: 1 on a grid, otherwise 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    floor: Option<Decimal>,

    /// The most that can be held, at the outset too; the excess spills
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cap: Option<Decimal>,

    /// The reserve wanted at the goal [default: the floor]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    arrive: Option<Decimal>,

    /// Cells with this number or text are walls; may be repeated
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    wall: Vec<String>,
}

impl RuleArgs {
    pub fn question(&self) -> Question {
        let mut question = Question::default();
        question.start = self.from.clone().map(Spot::Text);
        question.goals = self.to.iter().cloned().map(Spot::Text).collect();
        (question.floor, question.cap, question.arrive) = (self.floor, self.cap, self.arrive);
        question
    }

    /// Adds what the rules ask of the reader.
    pub fn reading(&self, options: Options) -> Options {
        self.wall.iter().fold(options, |options, wall| options.wall(wall)).places(self.question().places())
    }
}
