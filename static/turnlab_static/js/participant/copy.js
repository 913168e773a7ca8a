// The completion code's copy button.

const code = document.querySelector("#completion-code");
const status = document.querySelector("#copy-status");

async function copy() {
  getSelection().selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    // Plain http has no clipboard API.
    return document.execCommand("copy");
  }
}

document.querySelector("#copy").addEventListener("click", async () => {
  status.textContent = (await copy()) ? status.dataset.copied : status.dataset.failed;
});
