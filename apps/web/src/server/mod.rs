//! The local server. One thread serves all connections, and each call is answered on a thread of a small pool.

mod files;
mod guard;
mod response;
mod work;

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Either;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use response::{Response, refusal, with_type};
use tokio::sync::Semaphore;
use work::WorkerPool;

const MOST_CONNECTIONS: usize = 256;
const MOST_PORTS_TRIED: usize = 100;
/// Also how long an idle connection is kept.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);

/// A server that has its port, on loopback.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    /// The first free port from this one up. A browser keeps work by its port, so one drawn at random would lose it.
    pub fn bind_from(port: u16) -> io::Result<Self> {
        let next = || (port..=u16::MAX).take(MOST_PORTS_TRIED).find_map(|port| Self::bind(port).ok());
        Self::bind(port).or_else(|cause| next().ok_or(cause))
    }

    /// The port that it has.
    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// Where the page is.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Serves until the process ends. No call may take longer than `timeout`.
    pub fn run(self, timeout: Duration) -> io::Result<Infallible> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().max_blocking_threads(work::MOST_AT_WORK).thread_stack_size(8 << 20);
        runtime.build()?.block_on(self.accept(Arc::new(WorkerPool::new(timeout))))
    }

    async fn accept(self, pool: Arc<WorkerPool>) -> io::Result<Infallible> {
        let (listener, room) =
            (tokio::net::TcpListener::from_std(self.listener)?, Arc::new(Semaphore::new(MOST_CONNECTIONS)));
        loop {
            let place = Arc::clone(&room).acquire_owned().await;
            let Ok((stream, _)) = listener.accept().await else {
                // Out of file handles, perhaps. Those in use will come back.
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            let pool = Arc::clone(&pool);
            let service = hyper::service::service_fn(move |request| respond(Arc::clone(&pool), request));
            let mut connection = http1::Builder::new();
            connection.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS);
            let connection = connection.serve_connection(TokioIo::new(stream), service);
            tokio::spawn(async move { drop((connection.await, place)) });
        }
    }
}

async fn respond(pool: Arc<WorkerPool>, request: Request<Incoming>) -> Result<Response, Infallible> {
    let is_a_call = request.uri().path() == "/call";
    let mut response = match (request.method(), guard::objection(&request)) {
        (_, Some(objection)) => refusal(StatusCode::FORBIDDEN, objection),
        (&Method::POST, _) if is_a_call => pool.answer(request.into_body()).await,
        (&Method::GET | &Method::HEAD, _) if !is_a_call => match files::find(request.uri().path()) {
            Some((media_type, bytes)) => with_type(media_type, Either::Left(bytes.into())),
            None => refusal(StatusCode::NOT_FOUND, "there is no such page"),
        },
        _ => refusal(StatusCode::METHOD_NOT_ALLOWED, "pages take GET, and /call takes POST"),
    };
    guard::protect(response.headers_mut());
    Ok(response)
}

#[cfg(test)]
mod tests {
    use super::{MOST_PORTS_TRIED, Server};

    #[test]
    fn a_port_that_is_taken_gives_way_to_the_same_one_each_time() {
        let taken = Server::bind(0).unwrap();
        let [first, second] = [(); 2].map(|()| Server::bind_from(taken.port()).unwrap().port());
        assert_eq!(first, second);
        assert!((1..MOST_PORTS_TRIED).contains(&usize::from(first - taken.port())));
    }
}
