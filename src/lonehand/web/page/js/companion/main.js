// The companion's page. Its address says which screen it shows, so that a reload comes back to it.

import { namedGame } from "../links.js";
import { showFront } from "./front.js";
import { complain } from "./parts.js";
import { play } from "./play.js";
import { setUp } from "./setup.js";

const wanted = new URLSearchParams(location.search).get("new");
const game = namedGame();
(game ? play(game) : wanted ? setUp(wanted) : showFront()).catch(complain);
