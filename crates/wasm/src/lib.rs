//! The library as a WebAssembly module. It checks and converts, as the C layer does.
//!
//! The host writes a request as JSON at [`input`], and calls an export. That returns the address of its reply, which has
//! [`reply_length`] bytes and lasts until the next call: JSON with a `value`, an `error`, or a search's `progress`.

mod answers;
mod calls;
mod error;
mod request;
mod searches;
mod slices;

use bestmove::connect4::book::Book;
use bestmove::connect4::{Options, Solver};
use error::{Code, Error};
use request::Request;
use serde_json::{Value, json};
use slices::Sliced;
use std::cell::RefCell;

#[derive(Default)]
struct Module {
    /// A request, and then its reply.
    buffer: Vec<u8>,
    solver: Option<Solver>,
    search: Option<Sliced>,
}

thread_local!(static MODULE: RefCell<Module> = RefCell::default());

impl Module {
    fn request(&self) -> Result<Request, Error> {
        Request::read(&self.buffer)
    }

    fn solver(&mut self) -> &mut Solver {
        self.solver.as_mut().expect("the host opens the solver first")
    }

    fn resume(&mut self) -> Result<Value, Error> {
        let mut search = self.search.take().expect("the host resumes only a search under way");
        let step = search.advance(self.solver())?;
        self.search = (!step.is_done).then_some(search);
        Ok(json!({if step.is_done { "value" } else { "progress" }: step.value}))
    }
}

fn reply(work: impl FnOnce(&mut Module) -> Result<Value, Error>) -> *const u8 {
    MODULE.with_borrow_mut(|module| {
        let reply = work(module).unwrap_or_else(|error| json!({"error": error.json()}));
        module.buffer = reply.to_string().into_bytes();
        module.buffer.as_ptr()
    })
}

/// The place for a request or a book of this many bytes, or null if there is no memory for it.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    MODULE.with_borrow_mut(|Module { buffer, .. }| {
        *buffer = Vec::new();
        buffer.try_reserve_exact(length).map_or(std::ptr::null_mut(), |()| {
            buffer.resize(length, 0);
            buffer.as_mut_ptr()
        })
    })
}

/// The bytes of the last reply.
#[unsafe(no_mangle)]
pub extern "C" fn reply_length() -> usize {
    MODULE.with_borrow(|module| module.buffer.len())
}

/// Makes the solver, and names its vector path.
#[unsafe(no_mangle)]
pub extern "C" fn open() -> *const u8 {
    const TABLE_MB: usize = 32;
    const MOST_TABLE_MB: usize = 1024;
    reply(|module| {
        let (mut request, mut options) = (module.request()?, Options::default());
        options.table_mb = request.whole("tableMb", 1..=MOST_TABLE_MB)?.unwrap_or(TABLE_MB);
        options.book = request.flag("book")?;
        request.finish()?;
        module.solver = Some(Solver::new(&options).map_err(|error| Code::OutOfMemory.with(error))?);
        Ok(json!({"value": options.simd.name()}))
    })
}

/// Gives the solver the book at [`input`], also between two slices of a search.
#[unsafe(no_mangle)]
pub extern "C" fn book() -> *const u8 {
    reply(|module| {
        let book =
            Book::from_bytes(&module.buffer, "the book").map_err(|error| Code::InvalidBook.with(error))?;
        module.solver().set_book(book);
        Ok(json!({"value": null}))
    })
}

/// Gives the solver the guide's weights, in the same way.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
pub extern "C" fn guide() -> *const u8 {
    reply(|module| match Solver::load_guide(&module.buffer) {
        true => Ok(json!({"value": null})),
        false => Err(Code::InvalidBook.with("the guide's weights are damaged")),
    })
}

/// Answers a call that takes no search, also between two slices of one.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    reply(|module| {
        let mut request = module.request()?;
        let value = calls::answer(&mut request)?;
        request.finish()?;
        Ok(json!({"value": value}))
    })
}

/// Runs the first slice of a search, which takes the place of any other.
#[unsafe(no_mangle)]
pub extern "C" fn begin() -> *const u8 {
    reply(|module| {
        module.search = None;
        let mut request = module.request()?;
        let search = Sliced::new(request.milliseconds("timeLimitMs")?, searches::search(&mut request)?);
        request.finish()?;
        module.search = Some(search);
        module.resume()
    })
}

/// Runs the next slice of a search whose last reply was its progress.
#[unsafe(no_mangle)]
pub extern "C" fn resume() -> *const u8 {
    reply(Module::resume)
}
