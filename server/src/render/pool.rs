//! Where the server draws: off the async workers, and never on all the cores.

use std::{sync::Arc, thread, time::Duration};

use branchess_protocol::Problem;
use tokio::{sync::Semaphore, task, time::timeout};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub(crate) struct DrawingPool(Arc<Semaphore>);

impl Default for DrawingPool {
    fn default() -> DrawingPool {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        DrawingPool(Arc::new(Semaphore::new(cores.div_ceil(2))))
    }
}

impl DrawingPool {
    pub(crate) async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let Ok(Ok(place)) = timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await else {
            return Err(Problem::DrawingIsBusy);
        };
        // The work keeps its place, since it goes on even if its caller goes away.
        let drawing = task::spawn_blocking(move || {
            let _place = place;
            work()
        });
        drawing.await.unwrap_or(Err(Problem::CannotDraw))
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_wait_for_a_place_is_bounded() {
        let pool = DrawingPool(Arc::new(Semaphore::new(1)));
        let (taken, start) = (pool.0.acquire().await, Instant::now());
        assert_eq!(pool.draw(|| Ok(())).await, Err(Problem::DrawingIsBusy));
        assert_eq!(start.elapsed(), LONGEST_WAIT);
        drop(taken);
        assert_eq!(pool.draw(|| Ok(7)).await, Ok(7));
    }
}
