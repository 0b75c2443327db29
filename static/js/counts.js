// Several counts pasted into one box fill a row of boxes. The server reads them.

document.getElementById("own-dice")?.addEventListener("paste", (event) => {
  const { form, tagName } = event.target;
  const pasted = event.clipboardData.getData("text");
  if (tagName !== "INPUT" || (pasted.match(/\d+/g) ?? []).length < 3) return;
  event.preventDefault();
  form.counts.value = pasted;
  document.getElementById("fill").click();
});
