//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"hopdropflip/web/internal/browser"
)

// layoutTools is a script with what the tests of layout share. Its presses
// need no pointer, so a test can go through many states in one call.
const layoutTools = `
	window.frameDelay = 1e6;
	window.$ = selector => document.querySelector(selector);
	window.$$ = selector => [...document.querySelectorAll(selector)];
	window.boxOf = e => e.getBoundingClientRect();
	window.placeOf = e => (r => [r.x, r.y, r.width, r.height].map(Math.round).join())(boxOf(e));
	window.nameOf = e => e.id || e.dataset.do || e.textContent.slice(0, 30);
	window.shows = e => e.checkVisibility({visibilityProperty: true, opacityProperty: true});
	window.inView = e => shows(e) && (r => r.top > -1 && r.left > -1 && r.bottom < innerHeight + 1 && r.right < innerWidth + 1)(boxOf(e));
	window.overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
	window.rendered = () => ` + browser.Settled + `;
	window.click = e => { e?.click(); return rendered() };
	window.frame = () => rendered().then(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))));
	window.set = (selector, value, event) => { $(selector).value = value; $(selector).dispatchEvent(new Event(event, {bubbles: true})) };
	window.visit = link => new Promise(done => {
		if (location.hash === link) return done();
		addEventListener("hashchange", () => setTimeout(done), {once: true});
		location.hash = link;
	});
	window.settle = () => { clock += 60000; return frame() };
	// modes has a level from each part of each map: the classic one, or else one that takes a few moves.
	window.modes = [];
	window.listModes = async () => {
		for (const tab of $$("[role=tab]")) {
			await click(tab);
			await click($("#level"));
			const levels = $$("#levels-body section").map(part => part.querySelector("button:has(.classic)") ?? part.querySelector("li:nth-child(5) button, li:last-child button"));
			modes.push(...levels.map(level => tab.dataset.arg + " " + level.dataset.arg));
			$("#map").close();
		}
		return modes;
	};
	window.enter = async mode => {
		const [puzzle, level] = mode.split(" ");
		await click($("#tab-" + puzzle));
		await click($("#level"));
		$("#map [data-do=level][data-arg=" + level + "]").click();
		return frame();
	};`

// inEachMode fails with what a script's function finds, each time for a new player.
func (v *visitor) inEachMode(what, function string) {
	v.Helper()
	for _, mode := range browser.Eval[[]string](v.Tab, "modes.length > 0 ? modes : listModes()") {
		v.none(what+", "+mode, fmt.Sprintf(`click($("#reset")).then(() => enter(%q)).then(%s)`, mode, function))
	}
}

// measuring opens a page whose scene is not drawn again, and whose clock a script moves.
func measuring(t *testing.T) *visitor {
	v := arrive(t)
	v.BeforeScripts(browser.HoldClock)
	v.load("").Run(layoutTools)
	return v
}

func (v *visitor) speak(language string) {
	v.Run(fmt.Sprintf(`$("#language").lang === %q && $("#language").click(); frame().then(() => document.fonts.ready).then(() => {})`, language))
}

// throughEveryState plays a game, and lists what is wrong with the first screen. It
// notes in "seen" what has come and gone. Its argument is the most controls.
const throughEveryState = `async () => {
	const most = %d, faults = new Map();
	const places = {};
	const look = state => {
		const fault = text => faults.has(text) || faults.set(text, state + ": " + text);
		const controls = $$("button:not([data-piece]), select, input, summary, a[href]").filter(e => shows(e) && boxOf(e).top < innerHeight - 1);
		if (controls.length > most) fault(controls.map(nameOf).join(" "));
		if (scrollY > 0) fault("the page has scrolled");
		for (const e of $$("#stage, #undo, #restart, #hint, #watch, #level, #invitation:not([hidden]), [data-do=share]")) {
			if (!inView(e)) fault(nameOf(e) + " is out of view");
		}
		for (const e of [$("#stage"), ...controls.filter(e => e.id && e.id !== "dismiss")]) {
			const key = e.id + " " + (e.dataset.arg ?? "");
			if ((places[key] ??= placeOf(e)) !== placeOf(e)) fault(e.id + " went from " + places[key] + " to " + placeOf(e));
		}
		if (shows($("#result")) && overlap(boxOf($("#result")), boxOf($("#stage")))) fault("the card covers the scene");
		for (const e of $$("#rescue, #unhide, #speed, #dismiss, #result [data-do], #result strong").filter(shows)) {
			seen.add(e.id === "rescue" ? e.dataset.do : e.id || e.dataset.do || "unsaved");
		}
	};
	const press = (selector, state) => { $(selector)?.click(); look(state) };
	const follow = async (link, state) => { await visit(link); await settle(); look(state) };
	const toTheEnd = async state => { set("#timeline", $("#timeline").max, "input"); await settle(); look(state) };
	const playOneMove = () => { $("#hint").click(); for (const e of $$("[data-hint]")) e.click() };

	look("start");
	press("#coach", "with the coach");
	for (const piece of [4, 3, 2, 1].map(n => "[data-piece='" + n + "']").filter($)) press(piece, "a move, a refusal or a loss");
	press("#coach", "mid-game");
	press("#undo", "after Undo");
	if ($("#run")) {
		press("#run", "running");
		await toTheEnd("a missed run");
		press("[data-piece]", "a refusal after a run");
	}
	press("#restart", "after Restart");
	press("#hint", "a hint");
	press("#watch", "in Watch");
	press("#watch", "paused");
	await toTheEnd("won");
	const won = location.hash;
	$("#restart").click();
	playOneMove();
	await settle();
	await follow(won, "a replay that hides a game");
	press("#undo", "a hidden game");
	await follow(won.replace(/moves=[^&]*/, "$&,99"), "a faulty link to a win");
	await follow(won.replace(/moves=[^&]*/, "moves=99"), "a faulty link");
	press("#dismiss", "dismissed");
	return [...faults.values()];
}`

const fillStorage = `window.seen = new Set(); {
	const store = Storage.prototype.setItem;
	Storage.prototype.setItem = function (key, value) {
		if (window.full) throw new DOMException("full", "QuotaExceededError");
		store.call(this, key, value);
	};
}`

func TestFewControlsStayPutInEveryState(t *testing.T) {
	const onAPhone, onADesktop = 13, 18
	v := measuring(t)
	v.Run(fillStorage)
	for _, c := range []struct {
		width, height, most int
		language            string
		storageFull         bool
	}{
		{360, 640, onAPhone, "en", true}, {360, 640, onAPhone, "ko", true}, {390, 844, onAPhone, "ko", false},
		{320, 568, onAPhone, "en", true}, {568, 320, onAPhone, "en", false}, {844, 390, onAPhone, "ko", false},
		{1280, 720, onADesktop, "en", true}, {1280, 800, onADesktop, "ko", false}, {1920, 1080, onADesktop, "en", false},
	} {
		v.Resize(c.width, c.height, 1, c.most == onAPhone)
		v.speak(c.language)
		v.Run(fmt.Sprint("full = ", c.storageFull))
		v.inEachMode(fmt.Sprintf("%+v", c), fmt.Sprintf(throughEveryState, c.most))
	}
	v.none("no state showed these", `["rescue", "control", "unhide", "speed", "dismiss", "level", "yourself", "unsaved"].filter(name => !seen.has(name))`)
}

// throughEveryStep gives each question a wrong answer and then gives it up.
const throughEveryStep = `async () => {
	const faults = [], pen = document.createElement("canvas").getContext("2d");
	if ($("#invitation").hidden) return faults;
	await click($("#invitation"));
	for (const step of $$("#learn-steps option").map(option => option.value)) {
		const fault = text => faults.push("step " + step + ": " + text);
		set("#learn-steps", step, "change");
		await settle();
		steps++;
		const list = $("#learn-steps"), style = getComputedStyle(list), figure = $("#learn-figure"), work = $("#game").dataset.work;
		const needed = "#learn-next, #learn-text, #learn-question :is(button, input), #learn-show, #stage, #learn-figure";
		for (const e of $$(needed + (work === "play" ? ", #moves button, #controls button" : "")).filter(shows)) {
			if (!inView(e)) fault(nameOf(e) + " is out of view, at " + placeOf(e));
		}
		if (["figure", "tools"].includes(work) && shows($("#learn-show"))) {
			const parts = $$("#learn-figure :is(.picture, table, button, select)").filter(e => shows(e) && !e.closest(".tools"));
			const lacking = Math.round(Math.max(...parts.map(e => boxOf(e).bottom)) - boxOf(figure).bottom);
			if (lacking > 1) fault("the figure lacks " + lacking + " px");
		}
		const board = placeOf($("#stage"));
		if ($("#learn-answer")) $("#learn-answer").value = "98765";
		for (const control of ["#learn-question [data-primary], #learn-question [data-do=answer]", "#learn-show:not([hidden])"]) {
			await click($(control));
			if (placeOf($("#stage")) !== board) fault("a reply moved the board from " + board + " to " + placeOf($("#stage")));
		}
		pen.font = style.font;
		pen.textRendering = {geometricprecision: "geometricPrecision"}[style.textRendering.toLowerCase()] ?? "auto";
		const title = list.selectedOptions[0].text, room = list.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
		if (pen.measureText(title).width > room) fault("the title " + title + " is cut");
	}
	$("#learn-leave").click();
	return faults;
}`

func TestEveryStepOfALessonFitsAPhone(t *testing.T) {
	v := measuring(t)
	v.Resize(360, 640, 1, true)
	for _, language := range []string{"en", "ko"} {
		v.speak(language)
		v.Run("steps = 0")
		v.inEachMode("in "+language, throughEveryStep)
		v.holds("the lessons were gone through", "steps > 40")
	}
}
