// Starts the page's chat. Another module imports `chat` from here to ask about its state.

import { Chat } from "./chat.js";

const root = document.querySelector(".chat");
export const chat = root && new Chat(root);
