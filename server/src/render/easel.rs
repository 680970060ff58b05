//! Where the server draws: off the async workers, and never on all the cores.

use std::{sync::Arc, thread, time::Duration};

use branchess_protocol::{Fault, Problem};
use tokio::{sync::Semaphore, task, time::timeout};

use super::raster::cannot_draw;

const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub(crate) struct Easel(Arc<Semaphore>);

impl Default for Easel {
    fn default() -> Easel {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Easel(Arc::new(Semaphore::new(cores.div_ceil(2))))
    }
}

impl Easel {
    pub(crate) async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let Ok(Ok(place)) = timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await else {
            return Err(
                Fault::Unavailable.because("Too many pictures are being drawn. Try again in a moment.")
            );
        };
        // The work keeps its place, since it goes on even if its caller goes away.
        let drawing = task::spawn_blocking(move || {
            let _place = place;
            work()
        });
        drawing.await.unwrap_or_else(|_| Err(cannot_draw()))
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_wait_for_a_place_is_bounded() {
        let easel = Easel(Arc::new(Semaphore::new(1)));
        let (taken, start) = (easel.0.acquire().await, Instant::now());
        assert!(easel.draw(|| Ok(())).await.unwrap_err().message.starts_with("Too many pictures"));
        assert_eq!(start.elapsed(), LONGEST_WAIT);
        drop(taken);
        assert_eq!(easel.draw(|| Ok(7)).await, Ok(7));
    }
}
