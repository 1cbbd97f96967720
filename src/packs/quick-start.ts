// A tag after the @ keeps each example of a link from being turned into one.
export const QUICK_START = `
<p>In a contest, one side acts, the other answers, and one chat card shows the verdict. To try it, drag a ready
character and a ready NPC from the compendia onto a scene.</p>

<h2>Play a contest</h2>
<ol>
<li><strong>Target</strong> your opponent's token.</li>
<li>On your sheet, click a weapon or a power. Or click traits, and then a button at the foot of the sheet.</li>
<li>Check the pool in the dialog and confirm it. Shift-click on the sheet to skip the dialog.</li>
<li>The defender picks a defence on the chat card.</li>
<li>Under the resisted rules, the GM may <strong>Adjust</strong> the difficulties, then clicks
<strong>Roll both</strong>. If a blow lands, click <strong>Roll damage</strong>.</li>
<li><strong>Apply</strong> marks the damage, and <strong>Undo</strong> takes it back.</li>
</ol>

<h2>Which button?</h2>
<ul>
<li><strong>Attack</strong>, or <strong>Hit</strong>, is for a blow or a shot.</li>
<li><strong>Social</strong> is for swaying someone. Under the resisted rules, <strong>Entrance</strong> works on their
feelings and <strong>Dominate</strong> on their reason.</li>
<li><strong>Contest</strong> is for anything else, such as a race or a game of chess.</li>
<li><strong>Roll</strong>, or <strong>Roll alone</strong>, needs no opponent.</li>
</ul>

<h2>Make a character</h2>
<p>On a new character, pick a preset for a vampire or a changeling, and drag powers and weapons from the compendia. Or
click <strong>Import character</strong> in the Actors directory.</p>
<h2>From chat</h2>
<ul>
<li><code>/contest dex+melee vs dex+dodge</code> starts a contest.</li>
<li><code>/pool wits+investigation</code> rolls alone.</li>
<li><code>/request wits+athletics</code>, for a GM, asks every player for a roll.</li>
</ul>

<h2>From a journal</h2>
<ul>
<li>Write <code>@</code><code>Contest[dex+melee vs dex+dodge]{Cross blades}</code> to get
@Contest[dex+melee vs dex+dodge]{Cross blades}.</li>
<li>Write <code>@</code><code>Pool[wits+investigation]</code> to get @Pool[wits+investigation].</li>
</ul>
`.trim();
