//! One screen for the page: its HTML, with the controls that its task needs, and the task as JSON.

use serde::Serialize;

use super::board::sprite;
use super::{Html, escape, inline};
use crate::lesson::course::{Course, Entry};
use crate::lesson::screen::{Game, Playback, Quiz, Task};
use crate::words::{Language, say};

#[derive(Serialize)]
struct ScreenJson {
    html: String,
    task: Task,
    /// The HTML that takes the stage's place once a question is answered.
    outcome: String,
}

impl Html {
    pub(in crate::lesson) fn screen_json(
        self,
        course: Course<'_>,
        (title, compose): Entry,
    ) -> String {
        let language = self.language;
        let screen = compose(course);
        let title = escape(&language.say(title, &[]));
        let story = self.blocks(&screen.story);
        let mut stage = self.blocks(&screen.stage);
        let moral = self.blocks(&screen.moral);
        let mut outcome = String::new();
        let controls = match &screen.task {
            Task::Read => String::new(),
            Task::Play(game) => {
                stage.insert_str(0, &health_bar(language));
                game_controls(game, language)
            }
            Task::Choose(quiz) => {
                outcome = self.blocks(&screen.outcome);
                quiz_controls(quiz)
            }
            Task::Calculate(_) => {
                outcome = self.blocks(&screen.outcome);
                answer_form(language, &button("give-up", &say!(language, ShowMe)))
            }
            Task::Work(playback) | Task::Watch(playback) => step_controls(playback, language),
            Task::Ponder { riddles } => riddles.iter().map(riddle).collect(),
        };
        let html = format!(
            r#"<div class="story"><h2 id="screen-title" tabindex="-1">{title}</h2>{story}</div>
<div class="stage">{stage}</div>
<div class="task">{controls}<div aria-live="polite" class="moral-place"><div id="moral" hidden>{moral}</div></div></div>"#
        );
        let json = ScreenJson {
            html,
            task: screen.task,
            outcome,
        };
        serde_json::to_string(&json).expect("a screen is plain data")
    }
}

fn button(id: &str, text: &str) -> String {
    format!(
        r#"<button type="button" id="{id}">{}</button>"#,
        escape(text)
    )
}

/// A button that shows only a sign.
fn sign_button(id: &str, sign: &str, name: &str) -> String {
    let name = escape(name);
    format!(
        r#"<button type="button" id="{id}" class="sign" aria-label="{name}" title="{name}">{sign}</button>"#
    )
}

fn health_bar(language: Language) -> String {
    format!(
        r#"<div class="health">{}<span>{}</span><div class="health-bar"><div id="health-level"></div></div><strong id="health"></strong></div>"#,
        sprite("heart"),
        escape(&say!(language, Health))
    )
}

fn game_controls(game: &Game, language: Language) -> String {
    let mut html = format!(
        r#"<div class="start-health"{}><label for="start">{}</label>{}<input id="start" inputmode="numeric" autocomplete="off">{}</div>"#,
        if game.is_adjustable { "" } else { " hidden" },
        escape(&say!(language, StartingHealth)),
        sign_button("less", "−", &say!(language, LessHealth)),
        sign_button("more", "+", &say!(language, MoreHealth)),
    );
    html += r#"<div class="controls">"#;
    html += &button("enter", &say!(language, Enter));
    html += &button("go-right", &say!(language, GoRight));
    html += &button("go-down", &say!(language, GoDown));
    html += &button("again", &say!(language, TryAgain));
    if game.target.is_some() {
        html += &button("give-up", &say!(language, ShowMe));
    }
    html + r#"</div><p id="narration" role="status"></p>"#
}

fn quiz_controls(quiz: &Quiz) -> String {
    let choices = quiz.choices.iter();
    let buttons: String = choices
        .map(|choice| format!(r#"<button type="button">{}</button>"#, inline(&choice.text)))
        .collect();
    format!(
        r#"<p id="question">{}</p><div class="choices" role="group" aria-labelledby="question">{buttons}</div><p id="feedback" role="status"></p>"#,
        inline(&quiz.question)
    )
}

fn answer_form(language: Language, more_buttons: &str) -> String {
    format!(
        r#"<form id="guess"><label id="question" for="answer" aria-live="polite"></label><input id="answer" autocomplete="off" enterkeyhint="go"><button id="submit">{}</button>{more_buttons}</form><p id="feedback" role="status"></p>"#,
        escape(&say!(language, CheckAnswer))
    )
}

fn step_controls(playback: &Playback, language: Language) -> String {
    let asks = playback.frames.iter().any(|frame| frame.question.is_some());
    let (form, next) = if asks {
        (answer_form(language, ""), say!(language, ShowMe))
    } else {
        (String::new(), say!(language, NextStep))
    };
    format!(
        r#"{form}<div class="controls">{}{}{}<input type="range" id="slider" min="0" max="{}" value="0" aria-label="{}"><span id="count"></span></div><p id="narration" aria-live="polite"></p>"#,
        sign_button("step-back", "←", &say!(language, StepBack)),
        button("step", &next),
        sign_button(
            "play",
            &(sprite("play") + &sprite("pause")),
            &say!(language, PlayAll)
        ),
        playback.frames.len(),
        escape(&say!(language, StepLabel)),
    )
}

/// Those of one name are open one at a time.
fn riddle((question, answer): &(String, String)) -> String {
    format!(
        r#"<details class="riddle" name="riddle"><summary>{}</summary><p>{}</p></details>"#,
        inline(question),
        inline(answer)
    )
}
