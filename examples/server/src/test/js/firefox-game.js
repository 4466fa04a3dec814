// Plays a deal of Durak against a bot in Firefox, and closes the tab in the middle of it.
// Arguments: Firefox's path, the site's address, and how many milliseconds a wait may last. Prints what it saw as JSON.
import puppeteer from "puppeteer-core";

const [executablePath, site, patience] = process.argv.slice(2);
const PLAYABLE = ".durak button:enabled";

// The site's address is a number, so with no names resolved Firefox reaches nothing else.
const QUIET = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "toolkit.telemetry.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "intl.accept_languages": "en",
};

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox: QUIET,
  timeout: Number(patience),
});
const errors = [];

async function openTab() {
  const page = await browser.newPage();
  page.setDefaultTimeout(Number(patience));
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(site);
  return page;
}

async function texts(page, selector) {
  await page.waitForSelector(selector);
  return page.$$eval(selector, (found) => found.map((element) => element.textContent));
}

/** Makes a move and waits for the turn to come back. Returns false if the match is over instead. */
async function move(page) {
  const control = await page.waitForSelector(`.banner, ${PLAYABLE}`);
  if (await page.$(".banner")) return false;
  await control.press("Enter");
  await page.waitForFunction((used) => !used.isConnected, {}, control);
  await page.waitForSelector(`.banner, ${PLAYABLE}`);
  return true;
}

try {
  let page = await openTab();
  await page.evaluate(() => localStorage.setItem("cellwar.pace", "0"));
  await page.locator("[data-game=durak] .soft").click();
  await move(page);
  await move(page);
  const before = await texts(page, ".journal li");
  await page.close();

  page = await openTab();
  const [listed] = await texts(page, ".matches .turn");
  await page.locator(".matches a").click();
  const after = await texts(page, ".journal li");
  while (await move(page));
  const [ending] = await texts(page, ".banner h2");
  console.log(JSON.stringify({ before, listed, after, ending, errors }));
} finally {
  await browser.close();
}
