<h1>Faceup</h1>
