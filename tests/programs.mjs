// Programs that the tests of Code run in every browser.

/** Each of these is stopped, with that cause. */
export const runaways = [
  ['def choose(state):\n    while True: pass', /no answer in 5 seconds/],
  ['def choose(state):\n    while True: print("flood")', /printed more than 100.000 bytes/],
  ['def choose(state):\n    heap = []\n    while True: heap.append(bytes(1000000) + b"x")', /^Line 4: .*256 MB/],
].map(([body, cause]) => [`import gridcade\n${body}\ngridcade.play(choose)\n`, cause]);

/** It tries the browser's own interfaces, on the test's own server, and its failure says what came of each. */
export const prying = (address) => `import js
def request():
    sent = js.XMLHttpRequest.new()
    sent.open("GET", "${address}", False)
    sent.send()
js.fetch("${address}").catch(lambda error: None)
found = [js.origin]
for attempt in (lambda: js.indexedDB.open("gridcade"), request):
    try:
        attempt()
        found.append("allowed")
    except Exception as error:
        found.append(error.name)
raise Exception(" ".join(found))
`;
export const allRefused = /Exception: null SecurityError NetworkError$/;
