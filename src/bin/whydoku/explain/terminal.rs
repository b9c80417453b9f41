//! Runs a [`Session`] on the terminal.

use std::io::{self, Write};
use std::{env, mem};

use anyhow::ensure;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::session::{Action, Session};
use crate::signals::SignalGuard;

const KEYS: &str = "n next  b back  g grid  a alternatives  c checkpoint  r restore  q quit";
const KEYS_IN_A_LIST: &str = "up/down choose  n take it  a close the list  PgDn scroll  q quit";

/// Has the whole screen and each key as it is pressed, until it is dropped or a signal comes.
struct FullScreen {
    _signals: SignalGuard,
}

impl FullScreen {
    fn enter() -> io::Result<Self> {
        let _signals = SignalGuard::new(|| {
            // The lock is held to the end, so that nothing more is drawn.
            mem::forget(io::stdout().lock());
            Self::leave();
        })?;
        terminal::enable_raw_mode()?;
        let screen = Self { _signals };
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    fn leave() {
        // A terminal that takes no more output needs no restoring.
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        Self::leave();
    }
}

pub(super) fn run(mut session: Session) -> anyhow::Result<()> {
    ensure!(
        env::var_os("TERM").is_none_or(|name| name != "dumb"),
        "--interactive needs a terminal that can move its cursor, and TERM is `dumb`"
    );
    let _screen = FullScreen::enter()?;
    let mut scrolled = 0;
    loop {
        let (columns, rows) = terminal::size().ok().filter(|size| size.1 > 0).unwrap_or((80, 24));
        let page = usize::from(rows).saturating_sub(2).max(1);
        let screen = session.screen(usize::from(columns));
        let lines: Vec<_> = screen.trim_end().lines().collect();
        scrolled = lines.len().saturating_sub(page).min(scrolled);
        draw(&session, &lines[scrolled..], page)?;

        let Event::Key(key) = event::read()? else { continue };
        match (action(key), key.code) {
            _ if key.is_release() => {}
            (_, KeyCode::Char('c' | 'd')) if key.modifiers == KeyModifiers::CONTROL => {
                return Ok(());
            }
            (_, KeyCode::Char('q') | KeyCode::Esc) => return Ok(()),
            (_, KeyCode::PageUp) => scrolled = scrolled.saturating_sub(page),
            (_, KeyCode::PageDown) => scrolled += page,
            (Some(Action::Up), _) if !session.is_listing() => scrolled = scrolled.saturating_sub(1),
            (Some(Action::Down), _) if !session.is_listing() => scrolled += 1,
            (Some(action), _) => {
                session.act(action);
                scrolled = 0;
            }
            (None, _) => {}
        }
    }
}

fn action(key: KeyEvent) -> Option<Action> {
    Some(match key.code {
        KeyCode::Char('n' | ' ') | KeyCode::Enter | KeyCode::Right => Action::Next,
        KeyCode::Char('b') | KeyCode::Backspace | KeyCode::Left => Action::Back,
        KeyCode::Char('g') => Action::ToggleGrid,
        KeyCode::Char('a') => Action::ToggleAlternatives,
        KeyCode::Char('k') | KeyCode::Up => Action::Up,
        KeyCode::Char('j') | KeyCode::Down => Action::Down,
        KeyCode::Char('c') => Action::SetCheckpoint,
        KeyCode::Char('r') => Action::RestoreCheckpoint,
        _ => return None,
    })
}

/// Draws the first `page` of `lines`, with a notice and the keys under it.
fn draw(session: &Session, lines: &[&str], page: usize) -> io::Result<()> {
    let more = if lines.len() > page { "(PgDn for more)  " } else { "" };
    let notice = format!("{more}{}", session.notice());
    let keys = if session.is_listing() { KEYS_IN_A_LIST } else { KEYS };
    let mut out = io::stdout().lock();
    queue!(out, cursor::MoveTo(0, 0))?;
    for line in lines.iter().take(page).chain([&notice.as_str()]) {
        queue!(out, Clear(ClearType::CurrentLine), Print(line), Print("\r\n"))?;
    }
    queue!(out, Clear(ClearType::FromCursorDown), Print(keys))?;
    out.flush()
}
